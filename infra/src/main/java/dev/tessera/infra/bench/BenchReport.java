package dev.tessera.infra.bench;

import dev.tessera.infra.bench.load.Mishaps;
import dev.tessera.infra.bench.load.PokeCount;
import dev.tessera.infra.bench.load.Traffic;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** The result of a benchmark, for people and for scripts. */
public final class BenchReport {
    private final Map<String, @Nullable Object> figures = new LinkedHashMap<>();
    private final List<String> failures = new ArrayList<>();

    /**
     * What the cluster did.
     *
     * @param layout at the end of the window
     * @param settled whether the cells were at rest before the window, and in the same places after it
     * @param exited the servers that ended at any time of the run
     */
    record Servers(
            List<String> zones,
            List<String> gateways,
            CpuReading.Use cpu,
            double loadAverage,
            Layout layout,
            boolean settled,
            List<String> exited) {}

    BenchReport(BenchPlan plan, Traffic traffic, PokeCount pokes, Mishaps mishaps, Servers servers) {
        figures.put("players", plan.players());
        figures.put("zones", plan.zones());
        figures.put("seconds", plan.window().toSeconds());
        add(traffic, plan.players());
        add(servers, plan.players());
        add(pokes);
        figures.put("disconnects", addFailures("disconnects", mishaps.disconnects()));
        figures.put("undecodable", addFailures("undecodable messages", mishaps.undecodable()));
    }

    private void add(Traffic traffic, int players) {
        double playerSeconds = players * traffic.seconds();
        figures.put("ticks_per_s", rounded(traffic.snapshots() / playerSeconds, 2));
        figures.put("ack_p50_ms", rounded(traffic.ackP50Millis(), 1));
        figures.put("ack_p99_ms", rounded(traffic.ackP99Millis(), 1));
        figures.put("bytes_down_per_player_s", rounded(traffic.bytesDown() / playerSeconds, 0));
        figures.put("mean_visible", rounded(traffic.meanVisible(), 1));
        figures.put("inputs_per_player_s", rounded(traffic.inputs() / playerSeconds, 2));
    }

    private void add(Servers servers, int players) {
        CpuReading.Use cpu = servers.cpu();
        List<Long> zoneMillis = servers.zones().stream()
                .map(zone -> Math.round(cpu.of(List.of(zone)) * 1000))
                .toList();
        List<Layout.Zone> zones =
                servers.zones().stream().map(servers.layout()::zone).toList();
        figures.put("busiest_zone_cpu_ms_per_s", Collections.max(zoneMillis));
        figures.put("zone_cpu_ms_per_s", zoneMillis);
        figures.put("zone_players", zones.stream().map(Layout.Zone::players).toList());
        figures.put("zone_cells", zones.stream().map(Layout.Zone::cells).toList());
        figures.put("cells", servers.layout().cells());
        figures.put("settled", servers.settled());
        figures.put("gateway_cpu_ms_per_s", Math.round(cpu.of(servers.gateways()) * 1000));
        figures.put("cpu_ms_per_player_s", rounded(cpu.ofAllServers() * 1000 / players, 3));
        figures.put("generator_cores", rounded(cpu.generator(), 2));
        figures.put("load_average", rounded(servers.loadAverage(), 2));
        servers.exited().forEach(name -> failures.add(name + " exited during the run"));
    }

    private void add(PokeCount pokes) {
        figures.put("pokes_sent", pokes.sent());
        figures.put("pokes_delivered", pokes.delivered());
        if (pokes.lost() > 0) {
            failures.add("lost pokes: " + pokes.lost());
        }
        if (pokes.doubled() > 0) {
            failures.add("pokes that came twice, or to another player: " + pokes.doubled());
        }
        addFailures("refused pokes", pokes.refusals());
    }

    /** Returns how many there were. */
    private int addFailures(String what, Map<String, Integer> byCause) {
        byCause.forEach((cause, count) -> failures.add(what + " (" + cause + "): " + count));
        return byCause.values().stream().mapToInt(Integer::intValue).sum();
    }

    private static @Nullable BigDecimal rounded(double value, int decimals) {
        return Double.isFinite(value) ? BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP) : null;
    }

    public boolean passed() {
        return failures.isEmpty();
    }

    /** One line. A figure that had no samples is null. */
    public String json() {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(figures);
        fields.put("failures", failures);
        fields.put("passed", passed());
        return JsonMapper.shared().writeValueAsString(fields);
    }

    public String table() {
        List<String> lines = new ArrayList<>();
        figures.forEach((name, value) ->
                lines.add("%-27s %s".formatted(name, Objects.requireNonNullElse(value, "not measured"))));
        lines.add("");
        lines.addAll(failures);
        lines.add(passed() ? "Passed" : "FAILED");
        return String.join(System.lineSeparator(), lines);
    }
}
