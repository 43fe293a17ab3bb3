package dev.tessera.protocol.terrain;

/** Where bodies can be and go. Distances are metres. Implementations are immutable. */
public interface Terrain {
    record Spot(double x, double y) {}

    /** Whether a body can stand here. */
    boolean fits(double x, double y);

    /** Where a body ends up that tries to move by the given distances, sliding along what stops it. */
    Spot slide(double x, double y, double moveX, double moveY);

    /** One input's step: the direction is clamped to length 1, and one that is not finite stands still. */
    default Spot step(double x, double y, double dx, double dy, double metresPerSecond, int tickMillis) {
        double length = Math.sqrt(dx * dx + dy * dy);
        if (!Double.isFinite(length)) {
            return new Spot(x, y);
        }
        double metres = metresPerSecond * tickMillis / 1000 / Math.max(1, length);
        return slide(x, y, dx * metres, dy * metres);
    }
}
