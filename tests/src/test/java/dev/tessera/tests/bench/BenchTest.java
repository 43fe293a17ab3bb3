package dev.tessera.tests.bench;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.infra.bench.load.Entrance;
import dev.tessera.infra.bench.load.Mishaps;
import dev.tessera.infra.bench.load.Swarm;
import dev.tessera.tests.harness.Launcher;
import dev.tessera.tests.harness.TestCluster;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class BenchTest {
    @Test
    void tooFewPlayersAreRefusedBeforeAnythingStarts() {
        List<String> command = List.of(Launcher.script().toString(), "bench", "hotspot", "--players", "1");
        try (Launcher bench = Launcher.run(Map.of(), command)) {
            assertThat(bench.awaitExit()).isEqualTo(2);
            assertThat(bench.errors()).contains("--players must be from 2 to").doesNotContain("Starting");
        }
    }

    /** Views wait only briefly for the other zone's frame, which is late while another test's cluster has the cores. */
    @Test
    @Tag("alone")
    @Tag("slow")
    void aCrowdOnTwoZonesSeesTheTruthAndEndsWithThePeersFields() {
        JsonNode figures = figuresOf("bench", "crowd", "--players", "60", "--warmup", "0", "--seconds", "2");

        assertThat(figures.propertyNames())
                .contains("cpu_ms_per_player_s", "ticks_per_s", "ack_p99_ms", "bytes_down_per_player_s", "rss_mb");
        assertThat(figures.get("views_checked").asInt()).isEqualTo(50);
        assertThat(figures.get("views_wrong").asInt()).isZero();
        assertThat(figures.get("zone_cells")).map(JsonNode::asInt).containsExactly(1, 1);
    }

    @Test
    @Tag("apart")
    @Tag("slow")
    void botsPlayAgainstAClusterThatIsRunning() {
        String url = TestCluster.shared().url().toString();

        JsonNode figures = figuresOf("bots", url, "--bots", "2", "--seconds", "1");

        assertThat(figures.get("playing").asInt()).isEqualTo(2);
        assertThat(figures.get("ticks_per_s").asDouble()).isPositive();
    }

    @Test
    void botsOfTheLeanLoadGetInAreAcknowledgedAndDecodeWhatTheySee() throws InterruptedException {
        URI url = TestCluster.shared().url();
        try (var swarm = new Swarm(url, 2);
                var entrance = new Entrance(url, swarm, 2, line -> {})) {
            entrance.createCharacters();
            entrance.admit(0, 2);
            swarm.openWindow();

            await().until(swarm::closeWindow, traffic -> traffic.snapshots() >= 10 && traffic.ackP50Millis() > 0);

            assertThat(swarm.mishaps()).isEqualTo(new Mishaps(Map.of(), Map.of()));
        }
    }

    private static JsonNode figuresOf(String... words) {
        List<String> command = new ArrayList<>(List.of(Launcher.script().toString()));
        command.addAll(List.of(words));
        command.add("--json");
        try (Launcher run = Launcher.run(Map.of(), command)) {
            await().atMost(Duration.ofMinutes(10)).until(() -> !run.isRunning());
            assertThat(run.awaitExit()).as(run.errors() + run.output()).isZero();
            return JsonMapper.shared().readTree(run.output());
        }
    }
}
