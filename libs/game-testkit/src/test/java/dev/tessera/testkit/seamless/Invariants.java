package dev.tessera.testkit.seamless;

import dev.tessera.simulation.cell.Cell;
import dev.tessera.simulation.entity.Ghost;
import dev.tessera.simulation.entity.Real;
import dev.tessera.testkit.internal.MemoryStore;
import dev.tessera.testkit.internal.SimulatedCluster;
import dev.tessera.testkit.internal.SimulatedZones;
import java.util.HashMap;
import java.util.Map;

/** What must hold on every tick, whatever has gone wrong. */
final class Invariants {
    /** A silent neighbour's ghosts stay for 5 s and one that waits for a handoff for 3 s more; a link adds its delay. */
    private static final long GHOST_MILLIS = 9000;

    private record Sighting(long id, double x, double y) {}

    private final SimulatedCluster cluster;
    private final Map<Sighting, Long> lastTrueMillis = new HashMap<>();

    Invariants(SimulatedCluster cluster) {
        this.cluster = cluster;
        cluster.afterSimulating = this::note;
    }

    void check() {
        Map<Long, Long> owners = new HashMap<>();
        for (SimulatedZones.Run run : cluster.zones().current()) {
            if (run.cell.isRunning()) {
                note(run.cell);
                run.cell.scope().entities().all().forEach(real -> checkReal(real, run.lease.getCell(), owners));
            }
        }
        for (SimulatedZones.Run run : cluster.zones().current()) {
            if (run.cell.isRunning() && run.cell.scope().cell().nowMillis() == cluster.nowMillis()) {
                run.cell.scope().entities().ghosts().forEach(ghost -> checkGhost(ghost, run));
            }
        }
    }

    private void note(Cell cell) {
        cell.scope().entities().all().stream()
                .filter(real -> !real.despawned)
                .forEach(real -> lastTrueMillis.put(new Sighting(real.id, real.x, real.y), cluster.nowMillis()));
    }

    private void checkReal(Real real, long cell, Map<Long, Long> owners) {
        Long other = owners.put(real.id, cell);
        if (other != null) {
            throw new AssertionError("Cells " + other + " and " + cell + " both have a real of " + real.id);
        }
        if (!real.kind().equals("drop")) {
            MemoryStore.Stored stored = cluster.store().stored(real.id);
            if (stored.cell() != cell || stored.epoch() != real.epoch) {
                throw new AssertionError(
                        "Cell " + cell + " has a real of " + real.id + ", which the store gives to " + stored.cell());
            }
            if (real.get(Skirmish.Scars.class).doubled() > 0) {
                throw new AssertionError(real.id + " took one blow twice");
            }
        }
    }

    private void checkGhost(Ghost ghost, SimulatedZones.Run run) {
        long lastTrue = lastTrueMillis.getOrDefault(new Sighting(ghost.id, ghost.x, ghost.y), 0L);
        if (cluster.nowMillis() - lastTrue > GHOST_MILLIS
                || run.cell.scope().entities().get(ghost.id) != null) {
            throw new AssertionError("Cell " + run.lease.getCell() + " has an orphan ghost of " + ghost.id
                    + ", last true at " + lastTrue);
        }
    }
}
