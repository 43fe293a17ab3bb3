package dev.tessera.infra.chaos.audit;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Counts every breach, and keeps the first few of each kind as examples. Thread-safe. */
public final class Findings {
    private static final int MAX_EXAMPLES = 5;

    private final Map<Breach, Integer> counts = new EnumMap<>(Breach.class);
    private final List<String> examples = new ArrayList<>();

    public synchronized void add(Breach breach, String what) {
        if (counts.merge(breach, 1, Integer::sum) <= MAX_EXAMPLES) {
            examples.add(breach.label() + ": " + what);
        }
    }

    public synchronized int count(Breach breach) {
        return counts.getOrDefault(breach, 0);
    }

    public synchronized Set<Breach> kinds() {
        return Set.copyOf(counts.keySet());
    }

    public synchronized List<String> examples() {
        return List.copyOf(examples);
    }
}
