package dev.tessera.game;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * The entity whose handler is running. A handler is all or nothing: what it does here applies when it returns, and a
 * refusal or an exception discards it all. Queries reach no further than the map's view radius.
 */
public interface Self extends Entity {
    /** Replaces live or transient state. Durable state changes only by {@link Commit#set}. */
    void set(Record... state);

    /** The message arrives on a later tick, at most once, and in order with this sender's others. */
    void send(EntityId to, Record message);

    /** Sends this entity a message after a delay, which also runs while a player is logged out. */
    void after(Duration delay, Record message);

    /**
     * Begins this handler's one commit, which is submitted when it returns. A request's reply waits for it.
     *
     * @param reason goes in the ledger
     */
    Commit commit(String reason);

    /** How much of an asset this entity held at the last commit that the cell has heard of. */
    long balance(String asset);

    /** Refuses with {@code code} unless the condition holds. */
    default void require(boolean condition, String code) {
        require(condition, code, "Refused: " + code.replace('_', ' ') + ".");
    }

    /** Refuses with {@code code}, and a sentence for the player, unless the condition holds. */
    void require(boolean condition, String code, String detail);

    /** Refuses with {@code not_found} unless such an entity is in sight, and with {@code too_far} unless it is this near. */
    Entity requireNear(EntityId id, String kind, double metres);

    /** Refuses with {@code cooling_down} if the cooldown is running, and otherwise starts it. */
    void cooldown(String name, Duration length);

    /** Whether the cooldown has run out. */
    boolean isReady(String cooldown);

    Optional<Entity> find(EntityId id);

    /** The others of a kind within a distance, nearest first. */
    List<Entity> near(String kind, double metres);

    /** The nearest marker with this name on this map, however far. */
    Optional<Marker> marker(String name);

    String map();

    /** Where the entity appeared on this map. */
    Point home();

    /** Walks straight there at the kind's speed, sliding along walls. The goal is transient. */
    void walkTo(Point goal);

    void stop();

    void face(Point point);

    /** Refuses with {@code blocked} if no body fits there. */
    void teleport(Point to);

    /** Moves a player to a marker on any map, as a portal does. If that map is out of reach, the player stays. */
    void transfer(String map, String marker);

    /** Tells those who see this entity that it began an action, for them to animate. */
    void act(String action);

    /** Creates an entity, with the given records in place of its kind's initial ones. */
    EntityId spawn(String kind, Point at, Record... state);

    /** Removes this entity, which must not be a player. */
    void despawn();

    /** Sends an event to this player's client. */
    void emit(Record event);

    /** Sets the result of the request being handled; by default it is empty. */
    void reply(Record result);

    /** The time of this tick. */
    Instant now();

    RandomGenerator random();
}
