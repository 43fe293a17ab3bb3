package dev.tessera.simulation.entity;

import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A cell's entities, by id and by place. */
public final class Entities {
    /** An entity leaves a view this much further out than it enters, so that one at the edge does not flicker. */
    public static final double VIEW_HYSTERESIS_METRES = 2;

    private final Long2ObjectMap<Real> byId = new Long2ObjectLinkedOpenHashMap<>();
    private final Grid grid;
    private final double sightMetres;

    public Entities(double viewRadiusMetres) {
        sightMetres = viewRadiusMetres + VIEW_HYSTERESIS_METRES;
        grid = new Grid(sightMetres);
    }

    /** The furthest at which one entity can know of another. */
    public double sightMetres() {
        return sightMetres;
    }

    public void add(Real entity) {
        byId.put(entity.id, entity);
        grid.add(entity);
    }

    public void remove(Real entity) {
        byId.remove(entity.id);
        grid.remove(entity);
        entity.unwatch.run();
    }

    public void place(Real entity, double x, double y) {
        grid.move(entity, x, y);
        entity.dirty = true;
    }

    /** Despawned ones too. */
    public @Nullable Real get(long id) {
        return byId.get(id);
    }

    public boolean contains(Real entity) {
        return byId.get(entity.id) == entity;
    }

    public int size() {
        return byId.size();
    }

    /** A copy, in order of arrival, with despawned ones. */
    public List<Real> all() {
        return new ArrayList<>(byId.values());
    }

    /** Leaves out despawned ones. The action must not move, add or remove any. */
    public void forEachWithin(double x, double y, double metres, Consumer<Real> action) {
        grid.forEachWithin(x, y, Math.min(metres, sightMetres), action);
    }
}
