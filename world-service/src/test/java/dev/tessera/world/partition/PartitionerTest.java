package dev.tessera.world.partition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.protocol.Ids;
import dev.tessera.protocol.space.CellTree;
import dev.tessera.protocol.space.Copies;
import dev.tessera.protocol.space.Cut;
import dev.tessera.protocol.space.Region;
import dev.tessera.protocol.world.Census;
import dev.tessera.store.placement.CellEntry;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The partitioner against a crowd of points, with each change applied as the store would. */
class PartitionerTest {
    private record Dot(long id, double x, double y) {}

    private final Partitioner partitioner = new Partitioner(new PartitionSettings(50, 500, Duration.ofSeconds(30)));
    private final Map<Long, Region> regions = new TreeMap<>(Map.of(1L, Region.WHOLE));
    private final Random random = new Random(1);
    private List<Dot> dots = List.of();
    private long lastCell = 1;
    private long nowMillis;

    @Test
    void aSpreadLoadIsCutWhereItHalvesUntilEachZoneHasItsShare() {
        scatter(400, 0, 1000);

        assertThat(run(1, 60)).isZero();
        assertThat(run(2, 60)).isEqualTo(1);
        assertThat(run(4, 60)).isEqualTo(2);

        assertThat(censuses().values()).map(Census::getLoad).hasSize(4).allMatch(load -> load > 90 && load < 110);
        assertThat(regions.values()).noneMatch(region -> region.toString().contains("layer"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4})
    void aDenseCrowdGetsOneLayerForEachZone(int zones) {
        scatter(1000, 0, 50);

        run(zones, 60);

        assertThat(regions.values())
                .hasSize(zones)
                .allMatch(region -> region.area().equals(Region.WHOLE.area()));
    }

    @Test
    void aLoadThatWaversAboutTheThresholdIsSplitOnce() {
        int changes = 0;
        for (int minute = 0; minute < 20; minute++) {
            scatter(minute % 2 == 0 ? 560 : 440, 0, 1000);
            changes += run(1, 60);
        }

        assertThat(changes).isEqualTo(1);
    }

    @Test
    void aBriefPeakChangesNothing() {
        scatter(900, 0, 1000);
        assertThat(run(1, 2)).isZero();
        scatter(100, 0, 1000);
        assertThat(run(1, 60)).isZero();
    }

    @Test
    void aCrowdThatWandersLeavesNoTrailOfCellsAndAllMergesOnceItHasGone() {
        for (int place = 0; place < 10; place++) {
            scatter(400, place * 1000, 1000);
            run(2, 120);
            assertThat(regions).hasSize(2);
        }
        scatter(10, 0, 1000);
        run(2, 60);

        assertThat(regions.values()).containsExactly(Region.WHOLE);
    }

    @Test
    void aPinnedCutStaysUntilItIsUnpinned() {
        apply(new Partitioner.Split(entry(1), new Cut(Cut.Axis.X, 5, true)));
        assertThat(run(2, 120)).isZero();

        regions.putAll(new CellTree(regions).unpinning(2));

        assertThat(run(2, 120)).isEqualTo(1);
    }

    private void scatter(int count, double fromX, double side) {
        dots = LongStream.rangeClosed(1, count)
                .mapToObj(serial ->
                        new Dot(Ids.character(1, serial), fromX + random.nextDouble(side), random.nextDouble(side)))
                .toList();
    }

    /** Returns the number of changes. */
    private int run(int zones, int seconds) {
        int changes = 0;
        for (int second = 0; second < seconds; second++) {
            nowMillis += 1000;
            Optional<Partitioner.Change> change = partitioner.next(censuses(), dots.size(), zones, nowMillis);
            change.ifPresent(this::apply);
            changes += change.isPresent() ? 1 : 0;
        }
        assertThat(dots)
                .allMatch(dot -> regions.values().stream()
                                .filter(it -> it.holds(dot.id(), dot.x(), dot.y(), 0))
                                .count()
                        == 1);
        return changes;
    }

    private void apply(Partitioner.Change change) {
        CellEntry cell = change.cell();
        if (change instanceof Partitioner.Split split) {
            regions.put(cell.id(), cell.region().side(split.cut(), false));
            regions.put(++lastCell, cell.region().side(split.cut(), true));
        } else {
            regions.putAll(new CellTree(regions).merging(cell.id()));
            regions.remove(cell.id());
        }
    }

    private Map<CellEntry, Census> censuses() {
        Map<CellEntry, Census> counted = new LinkedHashMap<>();
        regions.forEach((id, region) -> {
            List<Dot> own = dots.stream()
                    .filter(dot -> region.holds(dot.id(), dot.x(), dot.y(), 0))
                    .toList();
            counted.put(
                    entry(id),
                    Census.newBuilder()
                            .setLoad(own.size())
                            .setX(halving(own, Dot::x))
                            .setY(halving(own, Dot::y))
                            .build());
        });
        return counted;
    }

    private static Census.Halving.Builder halving(List<Dot> own, ToDoubleFunction<Dot> coordinate) {
        double at = own.stream()
                .mapToDouble(coordinate)
                .sorted()
                .skip(own.size() / 2)
                .findFirst()
                .orElse(0);
        return Census.Halving.newBuilder().setAt(at).setAstride((double) own.stream()
                .mapToDouble(coordinate)
                .filter(it -> Math.abs(it - at) <= 5)
                .count());
    }

    /** As it is after being stored. */
    private CellEntry entry(long id) {
        return new CellEntry(
                1, id, 1, "map", Copies.FIRST_LINE, Region.parse(regions.get(id).toString()));
    }
}
