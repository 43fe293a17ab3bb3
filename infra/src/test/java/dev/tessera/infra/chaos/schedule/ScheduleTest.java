package dev.tessera.infra.chaos.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScheduleTest {
    private static final Set<FaultKind> ALL = Set.of(FaultKind.values());

    @Test
    void theSeedDecidesTheFaults() {
        assertThat(faults(1, ALL)).isEqualTo(faults(1, ALL)).isNotEqualTo(faults(2, ALL));
    }

    @Test
    void everySeedKillsZonesEarlyAndDealsEveryKindInAHundredFaults() {
        for (long seed = 0; seed < 200; seed++) {
            List<FaultKind> kinds =
                    faults(seed, ALL).stream().map(Schedule.Fault::kind).toList();
            assertThat(List.of(kinds.get(0), kinds.get(6))).containsOnly(FaultKind.ZONE_KILL);
            assertThat(kinds).containsAll(ALL);
        }
    }

    @Test
    void onlyTheChosenKindsAreDealt() {
        assertThat(faults(1, Set.of(FaultKind.REDIS_KILL)))
                .extracting(Schedule.Fault::kind)
                .containsOnly(FaultKind.REDIS_KILL);
    }

    @Test
    void aFaultExplainsOnlyItsOwnGatewaysDropsWhileItLasts() {
        Blow blow = new Blow(FaultKind.GATEWAY_KILL, "gateway-1", List.of(), 100, 200, List.of());
        assertThat(blow.explainsDrop("gateway-1", 150)).isTrue();
        assertThat(blow.explainsDrop("gateway-2", 150)).isFalse();
        assertThat(blow.explainsDrop("gateway-1", 99)).isFalse();
        assertThat(blow.explainsDrop("gateway-1", 201)).isFalse();
    }

    private static List<Schedule.Fault> faults(long seed, Set<FaultKind> kinds) {
        return Stream.generate(new Schedule(seed, kinds)::next).limit(100).toList();
    }
}
