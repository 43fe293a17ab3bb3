package dev.tessera.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.tests.harness.Launcher;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BenchTest {
    @Test
    void tooFewPlayersAreRefusedBeforeAnythingStarts() {
        List<String> command = List.of(Launcher.script().toString(), "bench", "hotspot", "--players", "1");
        try (Launcher bench = Launcher.run(Map.of(), command)) {
            assertThat(bench.awaitExit()).isEqualTo(2);
            assertThat(bench.errors()).contains("--players must be from 2 to").doesNotContain("Starting");
        }
    }
}
