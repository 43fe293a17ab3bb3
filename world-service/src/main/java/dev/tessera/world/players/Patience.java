package dev.tessera.world.players;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Holds a request for a few seconds while another service does its part. */
public final class Patience {
    private static final Duration LIMIT = Duration.ofSeconds(4);
    private static final long POLL_MILLIS = 50;

    private Patience() {}

    public static boolean until(BooleanSupplier condition) throws InterruptedException {
        long endNanos = System.nanoTime() + LIMIT.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - endNanos > 0) {
                return false;
            }
            Thread.sleep(POLL_MILLIS);
        }
        return true;
    }
}
