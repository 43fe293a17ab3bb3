package dev.tessera.simulation.handoff;

import dev.tessera.simulation.Limits;
import dev.tessera.simulation.entity.Real;
import dev.tessera.simulation.ghost.Neighbour;
import dev.tessera.simulation.ghost.Neighbours;
import java.util.List;

/** Finds the entities that belong to another cell. The next checkpoint hands them over, and that cell claims them. */
public final class Handoffs {
    /** An entity crosses only once it is this far past a border, so that one on the line stays where it is. */
    public static final double HYSTERESIS_METRES = 2;

    private final Neighbours neighbours;

    public Handoffs(Neighbours neighbours) {
        this.neighbours = neighbours;
    }

    public boolean isStray(Real entity) {
        return !neighbours.region().holds(entity.id, entity.x, entity.y, HYSTERESIS_METRES);
    }

    /** A stray that no neighbour is ready for plays on here. */
    public void choose(List<Real> awake) {
        int chosen = 0;
        for (Real entity : awake) {
            Neighbour taker = chosen < Limits.HANDOFFS_PER_TICK && !entity.despawned && isStray(entity)
                    ? neighbours.takerOf(entity)
                    : null;
            entity.crossesTo = taker == null ? null : taker.site().getLease();
            chosen += taker == null ? 0 : 1;
        }
    }
}
