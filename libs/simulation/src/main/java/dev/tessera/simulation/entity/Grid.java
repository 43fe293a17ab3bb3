package dev.tessera.simulation.entity;

import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Finds entities by place. Only occupied squares take memory. */
final class Grid {
    private final double squareMetres;
    private final Long2ObjectMap<List<Real>> squares = new Long2ObjectOpenHashMap<>();

    /** A search no wider than a square looks into at most nine. */
    Grid(double squareMetres) {
        this.squareMetres = squareMetres;
    }

    void add(Real entity) {
        squares.computeIfAbsent(keyAt(entity.x, entity.y), unused -> new ArrayList<>())
                .add(entity);
    }

    void remove(Real entity) {
        long key = keyAt(entity.x, entity.y);
        List<Real> square = squares.get(key);
        if (square != null && square.remove(entity) && square.isEmpty()) {
            squares.remove(key);
        }
    }

    void move(Real entity, double x, double y) {
        boolean crosses = keyAt(x, y) != keyAt(entity.x, entity.y);
        if (crosses) {
            remove(entity);
        }
        entity.x = x;
        entity.y = y;
        if (crosses) {
            add(entity);
        }
    }

    void forEachWithin(double x, double y, double metres, Consumer<Real> action) {
        for (int row = index(y - metres); row <= index(y + metres); row++) {
            for (int column = index(x - metres); column <= index(x + metres); column++) {
                List<Real> square = squares.getOrDefault(key(column, row), List.of());
                for (int i = 0; i < square.size(); i++) {
                    Real entity = square.get(i);
                    if (!entity.despawned && entity.distanceSquared(x, y) <= metres * metres) {
                        action.accept(entity);
                    }
                }
            }
        }
    }

    private int index(double metres) {
        return (int) Math.floor(metres / squareMetres);
    }

    private long keyAt(double x, double y) {
        return key(index(x), index(y));
    }

    private static long key(int column, int row) {
        return (long) row << 32 | Integer.toUnsignedLong(column);
    }
}
