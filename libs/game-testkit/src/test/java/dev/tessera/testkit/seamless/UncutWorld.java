package dev.tessera.testkit.seamless;

import dev.tessera.protocol.snapshot.DecodedView;
import dev.tessera.protocol.snapshot.EntityImage;
import dev.tessera.protocol.snapshot.SeenEntity;
import dev.tessera.simulation.entity.Real;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Works out what a client must see from all the reals at once, with no grid, cell or ghost, and compares. */
final class UncutWorld {
    private static final double LEAVING_METRES = Skirmish.VIEW_METRES + 2;

    private UncutWorld() {}

    /** @param before what the client saw on the last tick */
    static void check(List<Real> everyone, long tick, DecodedView before, DecodedView view) {
        Real viewer = everyone.stream()
                .filter(it -> it.id == view.self().id())
                .findFirst()
                .orElseThrow();
        Set<Long> seenBefore = before.others().stream().map(SeenEntity::id).collect(Collectors.toSet());
        Set<String> expected = new TreeSet<>();
        for (Real other : everyone) {
            double radius = seenBefore.contains(other.id) ? LEAVING_METRES : Skirmish.VIEW_METRES;
            double dx = other.x - viewer.x;
            double dy = other.y - viewer.y;
            if (other.id != viewer.id && dx * dx + dy * dy <= radius * radius) {
                String health = other.kind().equals("drop")
                        ? null
                        : "[" + other.get(Skirmish.Health.class).points() + "]";
                expected.add(describe(other.id, other.kind(), other.x, other.y, other.vx, other.actionCount, health));
            }
        }
        Set<String> seen = new TreeSet<>();
        for (SeenEntity other : view.others()) {
            EntityImage image = other.image();
            seen.add(describe(
                    other.id(),
                    other.kind(),
                    image.x(),
                    image.y(),
                    image.vx(),
                    image.actionCount(),
                    image.records().get(0)));
        }
        if (view.tick() != tick || !seen.equals(expected) || view.others().size() != seen.size()) {
            throw new AssertionError(viewer.id + " at " + viewer.position() + " saw on tick " + view.tick() + " "
                    + without(seen, expected) + ", but should have on tick " + tick + " " + without(expected, seen));
        }
    }

    private static String describe(long id, String kind, double x, double y, double vx, int actions, String health) {
        return id + " " + kind + " " + Math.round(x * 16) + "," + Math.round(y * 16) + " " + Math.round(vx * 16) + " "
                + actions + " " + health;
    }

    private static List<String> without(Set<String> some, Set<String> others) {
        return some.stream().filter(it -> !others.contains(it)).toList();
    }
}
