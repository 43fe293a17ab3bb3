package dev.tessera.simulation.entity;

import dev.tessera.game.Point;
import dev.tessera.protocol.state.Lease;
import dev.tessera.protocol.state.Place;

/** A player's way to another space: wanted, then requested of world, then assigned a cell. Only the wish is stored. */
public sealed interface Journey {
    Place to();

    record Wanted(Place to) implements Journey {}

    record Requested(Place to, long sinceMillis, long lastMillis) implements Journey {}

    record Assigned(Place to, Lease cell) implements Journey {}

    static Place.Builder place(String map, Point at) {
        return Place.newBuilder().setMap(map).setX(at.x()).setY(at.y());
    }
}
