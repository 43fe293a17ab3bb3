package dev.tessera.game;

/** An entity's id; a player's is its character's. In JSON it is a string. */
public record EntityId(long value) {
    @Override
    public String toString() {
        return Long.toString(value);
    }
}
