package dev.tessera.world.placement;

import dev.tessera.store.placement.CellEntry;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;

/** How a zone is chosen for a cell. */
enum Strategy {
    LEAST_LOAD {
        @Override
        ZoneLoad choose(CellEntry cell, List<ZoneLoad> zones, long turn) {
            return zones.stream()
                    .min(Comparator.comparingDouble(ZoneLoad::load))
                    .orElseThrow();
        }
    },
    ROUND_ROBIN {
        @Override
        ZoneLoad choose(CellEntry cell, List<ZoneLoad> zones, long turn) {
            return zones.get(Math.floorMod(turn, zones.size()));
        }
    },
    /** Rendezvous hashing, so that a zone's coming or going moves only its own cells. */
    HASH {
        @Override
        ZoneLoad choose(CellEntry cell, List<ZoneLoad> zones, long turn) {
            return zones.stream()
                    .max(Comparator.comparingLong(
                            zone -> new SplittableRandom(List.of(cell.realm(), cell.id(), zone.name())
                                            .hashCode())
                                    .nextLong()))
                    .orElseThrow();
        }
    };

    /**
     * @param zones in order of name; not empty
     * @param turn how many cells this leader has placed
     */
    abstract ZoneLoad choose(CellEntry cell, List<ZoneLoad> zones, long turn);
}
