package dev.tessera.world.placement;

import dev.tessera.store.placement.CellEntry;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A zone as placement sees it.
 *
 * @param cells each with its load, in players or their equivalent
 */
record ZoneLoad(String name, String incarnation, Predicate<String> takesMap, Map<CellEntry, Double> cells) {
    double load() {
        return cells.values().stream().mapToDouble(Double::doubleValue).sum();
    }
}
