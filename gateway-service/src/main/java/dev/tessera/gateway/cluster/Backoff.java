package dev.tessera.gateway.cluster;

/** Pauses between attempts, doubling from 10 ms to 250 ms. Not thread-safe. */
public final class Backoff {
    private static final long FIRST_MILLIS = 10;
    private static final long MAX_MILLIS = 250;

    private long millis = FIRST_MILLIS;

    public long nextMillis() {
        long pause = millis;
        millis = Math.min(MAX_MILLIS, pause * 2);
        return pause;
    }

    public void reset() {
        millis = FIRST_MILLIS;
    }
}
