package dev.tessera.game;

/** A place on a map, in metres from its top left corner. */
public record Point(double x, double y) {
    public Point {
        if (!Double.isFinite(x) || !Double.isFinite(y)) {
            throw new IllegalArgumentException("A point's coordinates must be finite, not " + x + ", " + y);
        }
    }

    public double distanceTo(Point other) {
        double dx = other.x - x;
        double dy = other.y - y;
        return Math.sqrt(dx * dx + dy * dy);
    }

    public Point plus(double dx, double dy) {
        return new Point(x + dx, y + dy);
    }
}
