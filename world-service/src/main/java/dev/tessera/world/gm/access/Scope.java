package dev.tessera.world.gm.access;

/** What a route demands of an actor who is limited to realms. */
public enum Scope {
    /** It concerns every realm, so such an actor is refused. */
    ALL_REALMS,
    /** The realm of the character whose id is the path's {@code {id}}. */
    PLAYER,
    /** The realm in the route's path variable or query parameter {@code realm}. Without a value, every realm. */
    REALM,
    /** Nothing: the route concerns no realm, or asks its {@link Actor} itself. */
    ANY
}
