package dev.tessera.infra.chaos;

import dev.tessera.infra.chaos.audit.Breach;
import dev.tessera.infra.chaos.audit.Findings;
import dev.tessera.infra.chaos.schedule.FaultKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** The result of a chaos run, for people and for scripts. */
public final class Report {
    private final ChaosPlan plan;
    private final Measures.Load load;
    private final int excusedDrops;
    private final Map<FaultKind, Measures.Effect> effects;
    private final Findings findings;

    Report(
            ChaosPlan plan,
            Measures.Load load,
            int excusedDrops,
            Map<FaultKind, Measures.Effect> effects,
            Findings findings) {
        this.plan = plan;
        this.load = load;
        this.excusedDrops = excusedDrops;
        this.effects = effects;
        this.findings = findings;
    }

    public boolean passed() {
        return findings.kinds().stream().allMatch(breach -> breach == Breach.MISSED_BARS && !plan.timeBars());
    }

    /** One line. A time that no fault of the run measured is null. */
    public String json() {
        Map<String, @Nullable Object> fields = figures();
        fields.put("by_fault", effects);
        fields.put("findings", findings.examples());
        fields.put("passed", passed());
        return JsonMapper.builder()
                .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                .build()
                .writeValueAsString(fields);
    }

    public String table() {
        String row = "%-24s %6s %10s %8s %8s %8s %8s";
        List<String> lines = new ArrayList<>();
        lines.add(row.formatted("fault", "count", "in flight", "gap p50", "p99", "max", "bar (ms)"));
        effects.forEach((kind, effect) -> lines.add(row.formatted(
                        kind,
                        effect.faults(),
                        effect.withCommitInFlight(),
                        effect.gapP50Ms(),
                        effect.gapP99Ms(),
                        effect.gapMaxMs(),
                        kind.barMillis().isPresent() ? kind.barMillis().getAsLong() : "")
                .stripTrailing()));
        lines.add("");
        figures()
                .forEach((name, value) -> lines.add(
                        "%-30s %s".formatted(name.replace('_', ' '), value == null ? "not measured" : value)));
        lines.add("");
        lines.addAll(findings.examples());
        lines.add(passed() ? "Passed" : "FAILED");
        return String.join(System.lineSeparator(), lines);
    }

    private Map<String, @Nullable Object> figures() {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("seed", plan.seed());
        fields.put("seconds", load.seconds());
        fields.put("bots", plan.bots());
        fields.put(
                "faults",
                effects.values().stream().mapToInt(Measures.Effect::faults).sum());
        fields.put(
                "faults_with_commit_in_flight",
                effects.values().stream()
                        .mapToLong(Measures.Effect::withCommitInFlight)
                        .sum());
        fields.put("commits_confirmed", load.commits());
        fields.put("commits_per_second", load.commitsPerSecond());
        fields.put("commits_by_request", load.byRequest());
        fields.put("requests_refused", load.refusals());
        fields.put("map_changes", load.mapChanges());
        fields.put("handoffs", load.handoffs());
        fields.put("gateway_disconnects", excusedDrops);
        fields.put("zone_recovery_p99_ms", highest(kind -> kind == FaultKind.ZONE_KILL, Measures.Effect::gapP99Ms));
        fields.put("freeze_recovery_p99_ms", highest(kind -> kind == FaultKind.ZONE_FREEZE, Measures.Effect::gapP99Ms));
        fields.put(
                "drain_gap_max_ms",
                highest(
                        kind -> kind == FaultKind.ZONE_DRAIN || kind == FaultKind.ZONE_ADMIN_DRAIN,
                        Measures.Effect::gapMaxMs));
        fields.put(
                "rewind_max_ms",
                effects.values().stream()
                        .filter(effect -> effect.rewindsSeen() > 0)
                        .map(Measures.Effect::rewindMaxMs)
                        .max(Long::compare)
                        .orElse(null));
        for (Breach breach : Breach.values()) {
            fields.put(breach.label(), findings.count(breach));
        }
        return fields;
    }

    private @Nullable Long highest(Predicate<FaultKind> kinds, Function<Measures.Effect, Long> figure) {
        return effects.entrySet().stream()
                .filter(entry -> kinds.test(entry.getKey()))
                .map(entry -> figure.apply(entry.getValue()))
                .max(Long::compare)
                .orElse(null);
    }
}
