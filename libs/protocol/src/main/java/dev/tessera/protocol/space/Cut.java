package dev.tessera.protocol.space;

/**
 * Divides a region in two.
 *
 * @param pinned a game master made it: it is not undone, and its sides are kept on different zones
 */
public record Cut(Axis axis, double at, boolean pinned) {
    public enum Axis {
        X,
        Y,
        /** Each entity has a place from 0 to 1 on this axis, which follows from its id. A cut here makes layers. */
        LAYER
    }
}
