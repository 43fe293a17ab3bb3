package dev.tessera.client.internal;

import java.util.concurrent.ThreadLocalRandom;

/** Pauses that double, with jitter so that the clients of a dead gateway do not return as one. Not thread-safe. */
public final class Backoff {
    private final long firstMillis;
    private final long longestMillis;
    private long ceilingMillis;

    public Backoff(long firstMillis, long longestMillis) {
        this.firstMillis = firstMillis;
        this.longestMillis = longestMillis;
        ceilingMillis = firstMillis;
    }

    public long nextMillis() {
        long pause = ThreadLocalRandom.current().nextLong(ceilingMillis / 2, ceilingMillis + 1);
        ceilingMillis = Math.min(longestMillis, ceilingMillis * 2);
        return pause;
    }

    public void reset() {
        ceilingMillis = firstMillis;
    }
}
