package dev.tessera.infra.bench;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.infra.bench.CpuReading.Family;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CpuReadingTest {
    private final CpuReading before = reading(0, new Family(1, Map.of(1L, ofSeconds(5), 2L, ofSeconds(9))));

    @Test
    void aDescendantThatEndsTakesNothingAwayAndANewOneCountsInFull() {
        CpuReading after = reading(10, new Family(1, Map.of(1L, ofSeconds(7), 3L, ofSeconds(3))));

        assertThat(after.since(before)).isEqualTo(new CpuReading.Use(Map.of("postgres", 0.5), 0.1));
        assertThat(after.exitedSince(before)).isEmpty();
    }

    @Test
    void aServerThatIsDownOrWasRestartedHasExited() {
        assertThat(reading(10, new Family(1, Map.of())).exitedSince(before)).containsExactly("postgres");
        assertThat(reading(10, new Family(4, Map.of(4L, ofSeconds(1)))).exitedSince(before))
                .containsExactly("postgres");
    }

    private static CpuReading reading(int second, Family postgres) {
        return new CpuReading(ofSeconds(second).toNanos(), Map.of("postgres", postgres), ofSeconds(second / 10));
    }
}
