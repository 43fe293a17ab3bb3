package dev.tessera.protocol.space;

import dev.tessera.protocol.border.Bounds;
import dev.tessera.protocol.play.Scene;

/** A rectangle in metres, which may be endless or empty. It has its low edges, and not its high ones. */
public record Area(double minX, double minY, double maxX, double maxY) {
    private static final double FAR = Double.POSITIVE_INFINITY;

    public static final Area EMPTY = new Area(FAR, FAR, -FAR, -FAR);

    public static Area of(Bounds bounds) {
        return new Area(bounds.getMinX(), bounds.getMinY(), bounds.getMaxX(), bounds.getMaxY());
    }

    public static Area of(Scene map) {
        return new Area(0, 0, map.getColumns() * map.getTileMetres(), map.getRows() * map.getTileMetres());
    }

    public Bounds toBounds() {
        return Bounds.newBuilder()
                .setMinX(minX)
                .setMinY(minY)
                .setMaxX(maxX)
                .setMaxY(maxY)
                .build();
    }

    public boolean contains(double x, double y) {
        return x >= minX && x < maxX && y >= minY && y < maxY;
    }

    public boolean contains(Area other) {
        return other.minX >= minX && other.maxX <= maxX && other.minY >= minY && other.maxY <= maxY;
    }

    public boolean intersects(Area other) {
        return minX < other.maxX && other.minX < maxX && minY < other.maxY && other.minY < maxY;
    }

    public Area grownBy(double metres) {
        return new Area(minX - metres, minY - metres, maxX + metres, maxY + metres);
    }

    /** The smallest that contains both. */
    public Area with(Area other) {
        return new Area(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY));
    }

    public Area within(Area other) {
        return new Area(
                Math.max(minX, other.minX),
                Math.max(minY, other.minY),
                Math.min(maxX, other.maxX),
                Math.min(maxY, other.maxY));
    }
}
