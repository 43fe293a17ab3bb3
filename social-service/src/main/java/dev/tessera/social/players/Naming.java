package dev.tessera.social.players;

/** Arguments that name another character, who is looked up before the request's transaction begins. */
public interface Naming {
    String name();
}
