package dev.tessera.game;

import java.time.Duration;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * A sort of entity: its state and its handlers. Clients and stored data know a record by its class's simple name with
 * a small first letter, so {@code PickUp} is {@code pickUp}.
 */
public interface Kind {
    /** State that each entity of the kind begins with. Each class is {@link Live}, {@link Durable} or {@link Transient}. */
    Kind has(Record... initialState);

    /** For players: paid once, on a character's first entry. */
    Kind startsWith(String asset, long amount);

    /** One entity, created once, for each map marker with this name. For players: where they begin. */
    Kind spawnsAt(String marker);

    Kind speed(double metresPerSecond);

    /** When more are in sight than a view holds, those of higher relevance are shown first: from 0, the default, to 100. */
    Kind relevance(int relevance);

    /** For players: what a client may ask. The arguments are checked against the record before the handler runs. */
    <R extends Record> Kind onRequest(Class<R> type, BiConsumer<Self, R> handler);

    /** Handles a message, a timer or a commit's result. Clients cannot send these. */
    <M extends Record> Kind on(Class<M> type, BiConsumer<Self, M> handler);

    /**
     * For players: runs before a social action or a step of a trade, and vetoes it by refusing. Its commit, if it makes
     * one, is a fee: it may only take currencies and stacks from the player, and applies only if the action succeeds.
     * Its other effects apply at once.
     */
    <A extends Record & Social.Action> Kind before(Class<A> action, BiConsumer<Self, A> check);

    /**
     * A command that game masters can give to an entity of this kind while it is in the world. It is handled like a
     * request: its arguments are checked against the record, and the answer waits for its commit.
     */
    <C extends Record> Kind onCommand(Class<C> type, BiConsumer<Self, C> handler);

    /** Runs once a period, but only while a player is within sight of the entity. */
    Kind every(Duration period, Consumer<Self> handler);

    /** Runs when the entity is created. */
    Kind onSpawn(Consumer<Self> handler);
}
