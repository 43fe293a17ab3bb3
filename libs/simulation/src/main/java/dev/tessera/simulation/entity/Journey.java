package dev.tessera.simulation.entity;

import dev.tessera.game.Point;

/** A player's way to another map: wanted, then requested of world, then assigned a cell. It is transient. */
public sealed interface Journey {
    record Wanted(String map, Point at) implements Journey {}

    record Requested(Wanted to, long atMillis) implements Journey {}

    record Assigned(Wanted to, long cell) implements Journey {}
}
