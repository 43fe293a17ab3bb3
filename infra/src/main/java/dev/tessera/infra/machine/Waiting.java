package dev.tessera.infra.machine;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Polls for states that other processes reach without telling anyone. */
public final class Waiting {
    /** Generous, because a start that fails is noticed at once; this only ends one that hangs. */
    public static final Duration START_LIMIT = Duration.ofMinutes(4);

    private static final long POLL_MILLIS = 100;

    private Waiting() {}

    /** Returns false if the limit passed, or the thread was interrupted, before the condition held. */
    public static boolean until(Duration limit, BooleanSupplier condition) {
        long startNanos = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - startNanos > limit.toNanos()) {
                return false;
            }
            try {
                Thread.sleep(POLL_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return false;
            }
        }
        return true;
    }
}
