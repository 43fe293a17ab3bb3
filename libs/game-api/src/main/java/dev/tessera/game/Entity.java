package dev.tessera.game;

/** A read-only entity, valid until the handler returns. Keep its {@link #id}, never the entity. */
public interface Entity {
    EntityId id();

    String kind();

    /** A player's name; empty for other kinds. */
    String name();

    Point position();

    /** @throws IllegalArgumentException if the entity's kind does not have this state */
    <S extends Record> S get(Class<S> type);

    default double distanceTo(Entity other) {
        return position().distanceTo(other.position());
    }
}
