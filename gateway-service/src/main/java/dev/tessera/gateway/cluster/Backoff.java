package dev.tessera.gateway.cluster;

/** Pauses from 10 ms to 250 ms. They grow gently, since what one overshoots is a gap in play. Not thread-safe. */
public final class Backoff {
    private static final long FIRST_MILLIS = 10;
    private static final long MAX_MILLIS = 250;

    private long millis = FIRST_MILLIS;

    public long nextMillis() {
        long pause = millis;
        millis = Math.min(MAX_MILLIS, pause + pause * 2 / 5);
        return pause;
    }

    public void reset() {
        millis = FIRST_MILLIS;
    }
}
