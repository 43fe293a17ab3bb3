package dev.tessera.world.placement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.protocol.space.Copies;
import dev.tessera.protocol.space.Region;
import dev.tessera.store.placement.CellEntry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PlacementTest {
    private long lastCell;

    @Test
    void eachStrategyChoosesAsItsNameSays() {
        List<ZoneLoad> zones = List.of(zone("a", 50), zone("b", 10, 10), zone("c", 30));

        assertThat(Strategy.LEAST_LOAD.choose(cell(1), zones, 0).name()).isEqualTo("b");
        assertThat(IntStream.range(0, 4)
                        .mapToObj(turn -> Strategy.ROUND_ROBIN
                                .choose(cell(1), zones, turn)
                                .name()))
                .containsExactly("a", "b", "c", "a");
        List<String> hashed = hashed(zones);
        List<String> withoutC = hashed(zones.subList(0, 2));
        assertThat(hashed.stream().filter("c"::equals).count()).isBetween(70L, 130L);
        assertThat(IntStream.range(0, hashed.size()))
                .allMatch(i -> hashed.get(i).equals("c") || hashed.get(i).equals(withoutC.get(i)));
    }

    @Test
    void anIdleZoneTakesACellAtOnceButNeverAnothersOnlyOne() {
        assertThat(Balancer.propose(
                        Strategy.LEAST_LOAD, List.of(zone("a", 1000, 10), zone("b")), any -> true, cell -> false))
                .isPresent();
        assertThat(Balancer.propose(
                        Strategy.LEAST_LOAD, List.of(zone("a", 1000), zone("b")), any -> true, cell -> true))
                .isEmpty();
    }

    @Test
    void aBusyZoneShedsOnlySettledCellsAndOnlyForARealGain() {
        List<ZoneLoad> uneven = List.of(zone("a", 100, 100), zone("b", 10));

        assertThat(Balancer.propose(Strategy.LEAST_LOAD, uneven, any -> true, cell -> true))
                .isPresent();
        assertThat(Balancer.propose(Strategy.LEAST_LOAD, uneven, any -> true, cell -> false))
                .isEmpty();
        assertThat(Balancer.propose(Strategy.LEAST_LOAD, uneven, any -> false, cell -> true))
                .isEmpty();
        assertThat(Balancer.propose(
                        Strategy.LEAST_LOAD, List.of(zone("a", 100, 10), zone("b", 80)), any -> true, cell -> true))
                .isEmpty();
    }

    @Test
    void balancingComesToRestWithEveryStrategy() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            Strategy strategy = List.of(Strategy.values()).get(round % 3);
            List<ZoneLoad> zones = new ArrayList<>();
            for (int i = 0; i < 4; i++) {
                zones.add(
                        zone("z" + i, random.doubles(random.nextInt(6), 10, 300).toArray()));
            }
            int moves = 0;
            while (applyOneMove(strategy, zones)) {
                assertThat(++moves).isLessThanOrEqualTo(20);
            }
        }
    }

    @Test
    void aCellIsCondemnedOnItsThirdFailureOrAfterFiveZonesInARowDiedOfIt() {
        CellHistory history = new CellHistory();
        assertThat(IntStream.range(0, 3).mapToObj(i -> history.failed("z" + i, "stuck")))
                .containsExactly(Optional.empty(), Optional.empty(), Optional.of("stuck"));

        assertThat(history.zoneDied()).as("it had long been there").isEmpty();
        history.placed();
        assertThat(IntStream.range(0, 5).mapToObj(i -> history.zoneDied().isPresent()))
                .containsExactly(false, false, false, false, true);
    }

    private static boolean applyOneMove(Strategy strategy, List<ZoneLoad> zones) {
        Optional<Balancer.Move> proposed = Balancer.propose(strategy, zones, any -> true, cell -> true);
        proposed.ifPresent(move -> {
            ZoneLoad from = zones.stream()
                    .filter(zone -> zone.cells().containsKey(move.cell()))
                    .findFirst()
                    .orElseThrow();
            ZoneLoad to = zones.stream()
                    .filter(zone -> zone.incarnation().equals(move.toIncarnation()))
                    .findFirst()
                    .orElseThrow();
            to.cells().put(move.cell(), from.cells().remove(move.cell()));
        });
        return proposed.isPresent();
    }

    private static List<String> hashed(List<ZoneLoad> zones) {
        return LongStream.range(0, 300)
                .mapToObj(id -> Strategy.HASH.choose(cell(id), zones, 0).name())
                .toList();
    }

    private ZoneLoad zone(String name, double... loads) {
        Map<CellEntry, Double> cells = new LinkedHashMap<>();
        for (double load : loads) {
            cells.put(cell(++lastCell), load);
        }
        return new ZoneLoad(name, name, map -> true, cells);
    }

    private static CellEntry cell(long id) {
        return new CellEntry(1, id, id, "map", Copies.FIRST_LINE, Region.WHOLE);
    }

    @Test
    void theSidesOfAPinnedCutArePartedAndNoLoadBringsThemTogether() {
        CellEntry west = new CellEntry(1, 90, 90, "map", Copies.FIRST_LINE, Region.parse("x<5.0!"));
        CellEntry east = new CellEntry(1, 91, 90, "map", Copies.FIRST_LINE, Region.parse("x>5.0!"));
        List<ZoneLoad> zones = List.of(zone("a"), zone("b", 500));
        zones.get(0).cells().putAll(Map.of(west, 10.0, east, 100.0));

        assertThat(applyOneMove(Strategy.LEAST_LOAD, zones)).isTrue();
        for (int i = 0; i < 5; i++) {
            applyOneMove(Strategy.LEAST_LOAD, zones);
            assertThat(zones)
                    .allMatch(zone ->
                            zone.cells().containsKey(west) != zone.cells().containsKey(east));
        }
    }
}
