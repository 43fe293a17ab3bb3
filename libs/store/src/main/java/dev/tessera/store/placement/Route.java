package dev.tessera.store.placement;

/** Where a character's session has to attach. */
public sealed interface Route {
    /** Redis names no usable cell: world has to admit the character. */
    record Unadmitted() implements Route {}

    /** The character's cell has no zone at the moment. */
    record Unplaced() implements Route {}

    record Placed(Placement placement) implements Route {}
}
