package dev.tessera.simulation.map;

import dev.tessera.game.Point;

/** A circle that sends players to a marker on a map. */
public record Portal(Point position, double radiusMetres, String toMap, String toMarker) {
    public boolean contains(double x, double y) {
        double dx = x - position.x();
        double dy = y - position.y();
        return dx * dx + dy * dy <= radiusMetres * radiusMetres;
    }
}
