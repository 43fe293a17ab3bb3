package dev.tessera.infra.chaos;

import dev.tessera.infra.chaos.audit.Breach;
import dev.tessera.infra.chaos.audit.Findings;
import dev.tessera.infra.chaos.audit.Testimony;
import dev.tessera.infra.chaos.crowd.Crowd;
import dev.tessera.infra.chaos.crowd.Witness;
import dev.tessera.infra.chaos.schedule.Blow;
import dev.tessera.infra.chaos.schedule.FaultKind;
import java.net.URI;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Turns what the bots saw between two times into figures, and adds to the findings where they fall short. */
record Measures(Crowd crowd, List<Blow> blows, long fromNanos, long toNanos, Findings findings) {
    /** 50 commits a second from 100 bots. */
    static final double MIN_COMMITS_PER_BOT_SECOND = 0.5;

    private static final long MAX_REWIND_MILLIS = 1000;

    record Load(
            double seconds,
            long commits,
            double commitsPerSecond,
            Map<String, Long> byRequest,
            long refusals,
            int mapChanges,
            long handoffs) {}

    /** The gaps are over all victims of all faults of one kind, and the rewinds over the maps that could tell. */
    record Effect(
            int faults,
            long withCommitInFlight,
            long gapP50Ms,
            long gapP99Ms,
            long gapMaxMs,
            int rewindsSeen,
            long rewindMaxMs) {}

    Load load(Set<String> requests, int bots, long handoffs) {
        Map<String, Long> byRequest = new TreeMap<>();
        requests.forEach(request -> byRequest.put(request, 0L));
        crowd.witnesses()
                .forEach(bot -> bot.confirmations().forEach(commit -> byRequest.merge(commit.name(), 1L, Long::sum)));
        double seconds = (toNanos - fromNanos) / 1e9;
        Load load = new Load(
                tenths(seconds),
                byRequest.values().stream().mapToLong(Long::longValue).sum(),
                tenths((double) crowd.confirmations(fromNanos, toNanos).count() / seconds),
                byRequest,
                crowd.witnesses().stream()
                        .flatMap(bot -> bot.testimony().answers().stream())
                        .filter(answer -> answer.verdict() == Testimony.Verdict.REFUSED)
                        .count(),
                crowd.witnesses().stream().mapToInt(Witness::mapChanges).sum(),
                handoffs);
        bar(
                load.commitsPerSecond() >= bots * MIN_COMMITS_PER_BOT_SECOND,
                "only " + load.commitsPerSecond() + " commits a second");
        bar(load.mapChanges() > 0, "no bot changed maps");
        bar(handoffs > 0, "nothing crossed a border");
        byRequest.forEach((request, count) -> bar(count > 0, "no " + request + " was confirmed"));
        return load;
    }

    /** How many connections were ended by a fault of their own gateway or link, and then resumed. */
    int excusedDrops(Map<URI, String> entrances) {
        int excused = 0;
        for (Witness bot : crowd.witnesses()) {
            for (Witness.Drop drop : bot.drops()) {
                String gateway = entrances.getOrDefault(drop.gateway(), "");
                if (!drop.sessionEnded()
                        && blows.stream().anyMatch(blow -> blow.explainsDrop(gateway, drop.atNanos()))) {
                    excused++;
                } else {
                    findings.add(
                            Breach.DISCONNECTS,
                            String.format(
                                    Locale.ROOT,
                                    "character %d lost its %s on %s at %.1f s (%s)",
                                    bot.character(),
                                    drop.sessionEnded() ? "session" : "connection",
                                    gateway,
                                    (drop.atNanos() - fromNanos) / 1e9,
                                    drop.cause()));
                }
            }
        }
        return excused;
    }

    Map<FaultKind, Effect> byKind() {
        Map<FaultKind, Effect> effects = new EnumMap<>(FaultKind.class);
        blows.stream()
                .collect(Collectors.groupingBy(Blow::kind))
                .forEach((kind, dealt) -> effects.put(kind, effect(dealt)));
        for (int i = 0; i < blows.size(); i++) {
            Blow blow = blows.get(i);
            String fault = "fault " + (i + 1) + " (" + blow.kind() + ")";
            long gapMillis = blow.gapsMillis().max().orElse(0);
            blow.kind()
                    .barMillis()
                    .ifPresent(bar ->
                            bar(gapMillis <= bar, fault + " left a gap of " + gapMillis + " ms; the bar is " + bar));
            blow.rewindsMillis()
                    .forEach(rewind -> bar(rewind <= MAX_REWIND_MILLIS, fault + " rewound a map by " + rewind + " ms"));
        }
        return effects;
    }

    private static Effect effect(List<Blow> dealt) {
        long[] gaps = dealt.stream().flatMapToLong(Blow::gapsMillis).sorted().toArray();
        long[] rewinds =
                dealt.stream().flatMapToLong(Blow::rewindsMillis).sorted().toArray();
        return new Effect(
                dealt.size(),
                dealt.stream().filter(Blow::foundCommitInFlight).count(),
                percentile(gaps, 50),
                percentile(gaps, 99),
                percentile(gaps, 100),
                rewinds.length,
                percentile(rewinds, 100));
    }

    private void bar(boolean met, String otherwise) {
        if (!met) {
            findings.add(Breach.MISSED_BARS, otherwise);
        }
    }

    private static long percentile(long[] sorted, int percent) {
        return sorted.length == 0 ? 0 : sorted[(sorted.length * percent + 99) / 100 - 1];
    }

    private static double tenths(double value) {
        return Math.round(value * 10) / 10.0;
    }
}
