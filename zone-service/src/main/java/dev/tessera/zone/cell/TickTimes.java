package dev.tessera.zone.cell;

import dev.tessera.protocol.world.Census;
import java.util.Arrays;
import java.util.LongSummaryStatistics;

/** How long a cell's last ticks took. For its own turns only. */
final class TickTimes {
    private static final int KEPT = 20;
    private static final float NANOS_PER_MILLI = 1e6f;

    private final long[] nanos = new long[KEPT];
    private long count;

    void add(long tickNanos) {
        nanos[(int) (count++ % KEPT)] = tickNanos;
    }

    Census addTo(Census census) {
        LongSummaryStatistics ticks =
                Arrays.stream(nanos, 0, (int) Math.min(count, KEPT)).summaryStatistics();
        return census.toBuilder()
                .setMeanTickMillis((float) ticks.getAverage() / NANOS_PER_MILLI)
                .setLongestTickMillis((float) Math.max(0, ticks.getMax()) / NANOS_PER_MILLI)
                .build();
    }
}
