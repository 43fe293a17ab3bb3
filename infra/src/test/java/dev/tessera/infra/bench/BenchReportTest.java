package dev.tessera.infra.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.infra.bench.load.Mishaps;
import dev.tessera.infra.bench.load.PokeCount;
import dev.tessera.infra.bench.load.Traffic;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BenchReportTest {
    private static final PokeCount DELIVERED = new PokeCount(4, 4, 0, 0, Map.of());
    private static final Mishaps NONE = new Mishaps(Map.of(), Map.of());

    @Test
    void figuresArePerPlayerAndSecondAndListsAreInTheZonesOrder() {
        assertThat(report(DELIVERED, NONE).json())
                .hasLineCount(1)
                .contains(
                        "\"ticks_per_s\":9.50,",
                        "\"bytes_down_per_player_s\":4000,",
                        "\"mean_visible\":null,",
                        "\"busiest_zone_cpu_ms_per_s\":300,\"zone_cpu_ms_per_s\":[100,300],\"zone_players\":[0,100],",
                        "\"gateway_cpu_ms_per_s\":200,\"cpu_ms_per_player_s\":6.500,",
                        "\"passed\":true");
    }

    @Test
    void eachKindOfFaultFailsTheRun() {
        assertThat(List.of(
                        report(new PokeCount(4, 3, 1, 0, Map.of()), NONE),
                        report(new PokeCount(4, 3, 0, 1, Map.of()), NONE),
                        report(DELIVERED, new Mishaps(Map.of("silent", 1), Map.of())),
                        report(DELIVERED, new Mishaps(Map.of(), Map.of("IOException", 1))),
                        report(DELIVERED, NONE, "zone-1")))
                .allMatch(report -> !report.passed() && report.table().endsWith("FAILED"));
    }

    private static BenchReport report(PokeCount pokes, Mishaps mishaps, String... exited) {
        return new BenchReport(
                new BenchPlan(Path.of("game"), 100, 2, Duration.ZERO, Duration.ofSeconds(2)),
                new Traffic(2, 1900, 800_000, 2000, 50, 99, Double.NaN),
                pokes,
                mishaps,
                new BenchReport.Servers(
                        List.of("zone-1", "zone-2"),
                        List.of("gateway-1"),
                        new CpuReading.Use(Map.of("zone-1", 0.1, "zone-2", 0.3, "gateway-1", 0.2, "redis", 0.05), 0.1),
                        1,
                        new Layout(List.of(new Layout.Zone("zone-2", 100, 1))),
                        true,
                        List.of(exited)));
    }
}
