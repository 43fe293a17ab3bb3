package dev.tessera.protocol.terrain;

import dev.tessera.protocol.play.Scene;
import java.util.BitSet;

/** A scene's square tiles, met by square bodies. All that lies outside the map is wall. */
public final class TileTerrain implements Terrain {
    /** A stopped body keeps this far from the wall, so that rounding cannot put it inside. */
    private static final double GAP_METRES = 1.0 / 128;

    private final int columns;
    private final int rows;
    private final double tile;
    private final double radius;
    private final BitSet blocked = new BitSet();

    public TileTerrain(Scene scene) {
        columns = scene.getColumns();
        rows = scene.getRows();
        tile = scene.getTileMetres();
        radius = scene.getBodyRadius();
        int at = 0;
        for (int i = 0; i + 1 < scene.getTileRunsCount(); i += 2) {
            int end = at + scene.getTileRuns(i);
            if (!scene.getTileTypes(scene.getTileRuns(i + 1)).getWalkable()) {
                blocked.set(at, end);
            }
            at = end;
        }
    }

    @Override
    public boolean fits(double x, double y) {
        if (!(x >= radius && y >= radius && x + radius < columns * tile && y + radius < rows * tile)) {
            return false;
        }
        for (int row = index(y - radius); row <= index(y + radius); row++) {
            for (int column = index(x - radius); column <= index(x + radius); column++) {
                if (blocked.get(row * columns + column)) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    public Spot slide(double x, double y, double moveX, double moveY) {
        // In parts of at most half a tile, so that no speed jumps a wall.
        int parts = (int) Math.ceil(Math.max(Math.abs(moveX), Math.abs(moveY)) / (tile / 2));
        for (int i = 0; i < parts; i++) {
            double partX = moveX / parts;
            double partY = moveY / parts;
            x = fits(x + partX, y) ? x + partX : beforeWall(x, partX);
            y = fits(x, y + partY) ? y + partY : beforeWall(y, partY);
        }
        return new Spot(x, y);
    }

    private double beforeWall(double from, double move) {
        if (move > 0) {
            return Math.max(from, index(from + move + radius) * tile - radius - GAP_METRES);
        }
        return move < 0 ? Math.min(from, (index(from + move - radius) + 1) * tile + radius + GAP_METRES) : from;
    }

    private int index(double metres) {
        return (int) Math.floor(metres / tile);
    }
}
