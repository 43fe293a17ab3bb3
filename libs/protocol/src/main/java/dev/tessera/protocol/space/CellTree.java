package dev.tessera.protocol.space;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The regions of one space's cells, by cell. A change returns the cells whose regions it replaces. */
public record CellTree(Map<Long, Region> regions) {
    /** The cells across a cell's last cut; none if it has no cut. */
    public List<Long> heirsOf(long cell) {
        List<Region.Side> path = pathOf(cell);
        if (path.isEmpty()) {
            return List.of();
        }
        List<Region.Side> parent = path.subList(0, path.size() - 1);
        return regions.keySet().stream()
                .filter(other -> other != cell
                        && pathOf(other).size() >= path.size()
                        && pathOf(other).subList(0, parent.size()).equals(parent))
                .toList();
    }

    /** Undoes a cell's last cut: it is left with nothing, and its heirs grow over what it had. */
    public Map<Long, Region> merging(long cell) {
        int depth = pathOf(cell).size() - 1;
        Map<Long, Region> changed = new LinkedHashMap<>();
        for (long heir : heirsOf(cell)) {
            List<Region.Side> path = new ArrayList<>(pathOf(heir));
            path.remove(depth);
            changed.put(heir, Region.of(path));
            changed.put(cell, Region.NOTHING);
        }
        return changed;
    }

    /** Unpins every cut on a cell's path. */
    public Map<Long, Region> unpinning(long cell) {
        List<Region.Side> own = pathOf(cell);
        Map<Long, Region> changed = new LinkedHashMap<>();
        for (long other : regions.keySet()) {
            List<Region.Side> path = new ArrayList<>(pathOf(other));
            boolean shared = true;
            for (int depth = 0; shared && depth < Math.min(own.size(), path.size()); depth++) {
                Region.Side side = path.get(depth);
                path.set(
                        depth,
                        new Region.Side(new Cut(side.cut().axis(), side.cut().at(), false), side.high()));
                shared = side.high() == own.get(depth).high();
            }
            if (!path.equals(pathOf(other))) {
                changed.put(other, Region.of(path));
            }
        }
        return changed;
    }

    private List<Region.Side> pathOf(long cell) {
        return Objects.requireNonNull(regions.get(cell)).path();
    }
}
