package dev.tessera.infra.chaos.audit;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Judges successive readings of who writes each cell and who owns each entity. For one thread. */
public final class OwnershipCheck {
    /** An entity whose live state a cell stores, and the cell that Redis names as its owner. */
    public record Stored(long entity, long cell, long owner) {}

    private final Findings findings;
    private final Map<Long, Long> highestFences = new HashMap<>();
    /** A fault that lasts for many readings counts once. */
    private final Set<String> reported = new HashSet<>();

    public OwnershipCheck(Findings findings) {
        this.findings = findings;
    }

    /** @param writers by cell, the fence of its last write */
    public void readWriters(Map<Long, Long> writers) {
        writers.forEach((cell, fence) -> {
            long highest = highestFences.merge(cell, fence, Math::max);
            if (fence < highest) {
                report(Breach.STALE_WRITES, "cell " + cell + " was written under fence " + fence + " after " + highest);
            }
        });
    }

    /** An entity has one owner, so if two cells store it, one of them shows here. */
    public void readEntities(List<Stored> entities) {
        entities.stream()
                .filter(stored -> stored.cell() != stored.owner())
                .forEach(stored -> report(
                        Breach.TWO_OWNERS,
                        "cell " + stored.cell() + " stores " + stored.entity() + ", which cell " + stored.owner()
                                + " owns"));
    }

    private void report(Breach breach, String what) {
        if (reported.add(what)) {
            findings.add(breach, what);
        }
    }
}
