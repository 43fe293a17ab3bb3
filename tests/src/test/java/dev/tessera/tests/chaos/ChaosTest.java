package dev.tessera.tests.chaos;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.infra.machine.Waiting;
import dev.tessera.tests.harness.Launcher;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@Tag("alone")
@Tag("slow")
class ChaosTest {
    @Test
    void aShortRunKillsZonesAndLosesNothing() {
        try (Launcher chaos = chaos("--seed", "1", "--seconds", "45", "--zones", "2", "--no-time-bars", "--json")) {
            Set<ProcessHandle> started = new HashSet<>();
            await().atMost(Waiting.START_LIMIT.multipliedBy(2))
                    .pollInterval(Duration.ofSeconds(1))
                    .until(() -> {
                        started.addAll(chaos.descendants());
                        return !chaos.isRunning();
                    });

            assertThat(chaos.awaitExit()).as(chaos.errors() + chaos.output()).isZero();
            JsonNode report = JsonMapper.shared().readTree(chaos.output());
            assertThat(report.at("/by_fault/zone-kill/faults").asInt()).isPositive();
            assertThat(List.of("faults", "commits_confirmed", "handoffs", "zone_recovery_p99_ms"))
                    .allMatch(field -> report.required(field).asLong() > 0);
            assertThat(List.of("trade.confirm", "mail.send", "mail.claim"))
                    .allMatch(request -> report.findValue(request).asLong() > 0);
            assertThat(List.of("lost", "duplicated", "disconnects"))
                    .allMatch(field -> report.required(field).asLong() == 0);
            assertThat(started)
                    .as("processes left running")
                    .noneMatch(process ->
                            process.isAlive() && process.info().command().isPresent());
        }
    }

    @Test
    void anUnknownKindOfFaultIsRefusedWithTheKnownOnes() {
        try (Launcher chaos = chaos("--only", "meteor")) {
            assertThat(chaos.awaitExit()).isEqualTo(2);
            assertThat(chaos.errors()).contains("meteor", "zone-kill");
        }
    }

    private static Launcher chaos(String... flags) {
        return Launcher.run(
                Map.of(),
                Stream.concat(Stream.of(Launcher.script().toString(), "chaos"), Stream.of(flags))
                        .toList());
    }
}
