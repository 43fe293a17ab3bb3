package dev.tessera.simulation.partition;

import dev.tessera.protocol.space.Region;
import dev.tessera.protocol.world.Census;
import dev.tessera.simulation.entity.Entities;
import dev.tessera.simulation.entity.Real;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Counts what a cell holds, and finds where its load would halve. Entities that sleep cost nothing, and do not count. */
public final class CensusTaker {
    /** How many other entities cost a zone as much as one player. */
    private static final double THINGS_PER_PLAYER = 20;

    /** Those this near a border are likely to cross it soon. */
    private static final double ASTRIDE_METRES = 5;

    /** A line may leave this share of the load on one side, if it then runs through a gap. */
    private static final double MIN_SIDE = 0.4;

    private CensusTaker() {}

    public static Census.Builder of(Entities entities, Region region) {
        List<Real> awake = entities.agenda().awake();
        List<Real> own = awake.stream()
                .filter(entity -> region.holds(entity.id, entity.x, entity.y, 0))
                .toList();
        double load = own.stream().mapToDouble(CensusTaker::weight).sum();
        return Census.newBuilder()
                .setPlayers((int) awake.stream().filter(Real::isPlayer).count())
                .setEntities(entities.size())
                .setGhosts(entities.ghosts().size())
                .setRegion(region.toString())
                .setLoad(load)
                .setX(halving(own, load, entity -> entity.x))
                .setY(halving(own, load, entity -> entity.y));
    }

    private static Census.Halving halving(List<Real> own, double load, ToDoubleFunction<Real> coordinate) {
        List<Real> sorted =
                own.stream().sorted(Comparator.comparingDouble(coordinate)).toList();
        double at = 0;
        double widestGap = -1;
        double below = 0;
        for (int i = 0; i + 1 < sorted.size() && below <= load * (1 - MIN_SIDE); i++) {
            below += weight(sorted.get(i));
            double from = coordinate.applyAsDouble(sorted.get(i));
            double gap = coordinate.applyAsDouble(sorted.get(i + 1)) - from;
            // Within a crowd the gaps are chance, and the middle is best.
            boolean better =
                    gap > 2 * ASTRIDE_METRES ? gap > widestGap : widestGap <= 0 && (widestGap < 0 || below <= load / 2);
            if (below >= load * MIN_SIDE && better) {
                at = Math.rint(from + gap / 2);
                widestGap = gap > 2 * ASTRIDE_METRES ? gap : 0;
            }
        }
        double line = at;
        double astride = widestGap < 0
                ? load
                : own.stream()
                        .filter(entity -> Math.abs(coordinate.applyAsDouble(entity) - line) <= ASTRIDE_METRES)
                        .mapToDouble(CensusTaker::weight)
                        .sum();
        return Census.Halving.newBuilder().setAt(line).setAstride(astride).build();
    }

    private static double weight(Real entity) {
        return entity.isPlayer() ? 1 : 1 / THINGS_PER_PLAYER;
    }
}
