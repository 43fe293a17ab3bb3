package dev.tessera.infra.chaos.schedule;

import dev.tessera.infra.chaos.crowd.Witness;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * A fault that was dealt, and what its victims saw of it.
 *
 * @param victims the bots on the zone or gateway that was hit; for any other target, all
 * @param overNanos when all bots played again
 * @param gaps each victim's longest
 */
public record Blow(
        FaultKind kind,
        String target,
        List<Witness> victims,
        long struckNanos,
        long overNanos,
        List<Witness.Gap> gaps) {
    private static final int MIN_WALKERS = 3;

    /** Whether a victim had asked for a commit that was confirmed only after the fault. */
    public boolean foundCommitInFlight() {
        return victims.stream()
                .flatMap(victim -> victim.confirmations().stream())
                .anyMatch(commit -> struckNanos - commit.askedNanos() > 0 && commit.answeredNanos() - struckNanos > 0);
    }

    /** Whether this is a fault of that gateway or its link, and was under way at that time. */
    public boolean explainsDrop(String gateway, long atNanos) {
        return target.equals(gateway) && atNanos - struckNanos >= 0 && overNanos - atNanos >= 0;
    }

    public LongStream gapsMillis() {
        return gaps.stream().mapToLong(gap -> TimeUnit.NANOSECONDS.toMillis(gap.nanos()));
    }

    /**
     * How far each map was put back. All on a map return to one checkpoint, so the median of those who walked is taken: a
     * single bot is misled by crossing its own trail, or by being sent home.
     */
    public LongStream rewindsMillis() {
        return gaps.stream().collect(Collectors.groupingBy(Witness.Gap::map)).values().stream()
                .map(onMap -> onMap.stream()
                        .flatMapToLong(gap -> gap.rewindMillis().stream())
                        .sorted()
                        .toArray())
                .filter(rewinds -> kind.rewinds() && rewinds.length >= MIN_WALKERS)
                .mapToLong(rewinds -> rewinds[rewinds.length / 2]);
    }
}
