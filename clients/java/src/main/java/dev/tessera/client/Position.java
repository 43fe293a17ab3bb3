package dev.tessera.client;

/** A point on a map, in metres from its top left corner. */
public record Position(double x, double y) {
    public double distanceTo(Position other) {
        double dx = other.x - x;
        double dy = other.y - y;
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** The point at a distance in a direction, which is measured from the x axis towards the y axis. */
    public Position offset(double radians, double metres) {
        return new Position(x + Math.cos(radians) * metres, y + Math.sin(radians) * metres);
    }

    public double directionTo(Position other) {
        return Math.atan2(other.y - y, other.x - x);
    }
}
