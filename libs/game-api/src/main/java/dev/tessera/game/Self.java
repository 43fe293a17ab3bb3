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

    /** To any entity in this space. It arrives on a later tick, at most once, and in order with this sender's others to it. */
    void send(EntityId to, Record message);

    /** Sends this entity a message after a delay, which also runs while a player is logged out. */
    void after(Duration delay, Record message);

    /**
     * Begins this handler's one commit, which is submitted when it returns. A request's reply waits for it.
     *
     * @param reason goes in the ledger
     */
    Commit commit(String reason);

    /** How much of a currency this entity held, or of an item in its bag, at the last commit that the cell has heard of. */
    default long balance(String asset) {
        return balance(asset, "bag");
    }

    /** The same for any container. */
    long balance(String asset, String container);

    /** This entity's unique items that have not expired, in all containers, oldest first. */
    List<Item> items();

    /** Refuses with {@code not_held} unless this entity has the unique item. */
    Item requireItem(EntityId id);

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

    /** The line of the map's open world that the entity is on, from 1; 0 in an instance. */
    int line();

    /** The name of the instance that the entity is in; empty in the open world. */
    String instance();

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

    /**
     * Moves a player to a marker in a private copy of a map. All who give the same name meet there. The first one opens
     * it, and it closes once it has been empty for a while.
     *
     * @param name 1 to 64 letters, digits, dots, dashes and underscores
     */
    void enterInstance(String map, String marker, String name);

    /**
     * Moves this player and all of its party who are in the world, on whatever map, into the party's own instance.
     * Refuses with {@code no_party} or {@code not_leader}. It is part of the handler's commit, so begin that first if
     * there is a fee.
     */
    void enterInstanceWithParty(String map, String marker);

    /** Moves a player back to where it entered from. Refuses with {@code not_in_instance} anywhere else. */
    void leaveInstance();

    /** Moves a player to the same place on another line. Refuses with {@code no_such_line}, {@code full} or {@code travelling}. */
    void switchLine(int line);

    /** For a time, puts another entity ahead of all others in this player's view. Of more than 32, the first to end goes. */
    void focusOn(EntityId other, Duration time);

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

    /**
     * Tells game masters that this player may be cheating. Unlike all else here, it stands even if the handler then
     * refuses. A crash may lose it, and of those with one reason, a player gets one in 10 seconds.
     *
     * @param reason 1 to 64 letters, digits, dots, dashes and underscores
     * @param detail cut to 300 characters
     */
    void flag(String reason, String detail);

    /** The time of this tick. */
    Instant now();

    RandomGenerator random();
}
