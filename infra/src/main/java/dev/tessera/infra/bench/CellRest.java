package dev.tessera.infra.bench;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Tells when each zone has had the same number of cells for long enough to measure. Not thread-safe. */
final class CellRest {
    private static final Duration QUIET = Duration.ofSeconds(12);

    private @Nullable Layout last;
    private long changedNanos;

    /** Returns whether the cells differ from those last seen. */
    boolean observe(Layout layout, long nowNanos) {
        if (last != null && layout.hasTheCellsOf(last)) {
            return false;
        }
        last = layout;
        changedNanos = nowNanos;
        return true;
    }

    boolean isReached(long nowNanos) {
        return last != null && nowNanos - changedNanos >= QUIET.toNanos();
    }
}
