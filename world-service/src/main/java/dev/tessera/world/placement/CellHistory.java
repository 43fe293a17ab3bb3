package dev.tessera.world.placement;

import dev.tessera.protocol.space.Region;
import dev.tessera.protocol.world.Census;
import dev.tessera.store.placement.Postings;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the leader remembers of one cell: its load, where it is going, and how it has fared. For one thread. */
final class CellHistory {
    /** What a cell costs with nobody in it, in players. */
    static final double BASE_LOAD = 10;

    private static final int MAX_FAILURES = 3;
    private static final Duration FAILURE_MEMORY = Duration.ofMinutes(10);

    /** More than for failures, since a zone's death is rarely the fault of any one of its cells. */
    private static final int MAX_EARLY_DEATHS = 5;

    private static final Duration EARLY = Duration.ofSeconds(5);
    private static final Duration HANDING_OVER = Duration.ofMillis(1500);
    private static final Duration LOADING = Duration.ofSeconds(5);
    private static final Duration SETTLED = Duration.ofSeconds(30);

    double load = BASE_LOAD;

    /** What it last counted in its present region, once that has had the time to fill or empty; otherwise null. */
    @Nullable
    Census census;

    /** The incarnation of the zone that is to have it, once its present one has saved it. */
    @Nullable
    String movingTo;

    /** Where a game master wants it. */
    Postings.@Nullable Posting posting;

    /** The incarnation of the zone that it last failed on. */
    String failedOn = "";

    private long placedNanos = System.nanoTime() - SETTLED.toNanos();
    private @Nullable Region region;
    private long reshapedNanos;
    private long failedNanos;
    private int failures;
    private int earlyDeaths;

    void placed() {
        placedNanos = System.nanoTime();
        movingTo = null;
    }

    void reported(Region present, Census counted) {
        if (!present.equals(region)) {
            region = present;
            reshapedNanos = System.nanoTime();
        }
        boolean current = counted.getRegion().equals(present.toString())
                && System.nanoTime() - reshapedNanos >= HANDING_OVER.toNanos();
        census = current ? counted : null;
        if (current) {
            load = BASE_LOAD + counted.getLoad();
        }
    }

    /** Whether a cell that is not running yet has had the time to load. */
    boolean isOverdue() {
        return System.nanoTime() - placedNanos >= LOADING.toNanos();
    }

    boolean isSettled() {
        return System.nanoTime() - placedNanos >= SETTLED.toNanos();
    }

    /** Returns why the cell must be quarantined, if it must. */
    Optional<String> failed(String incarnation, String cause) {
        long now = System.nanoTime();
        failures = failures > 0 && now - failedNanos < FAILURE_MEMORY.toNanos() ? failures + 1 : 1;
        failedNanos = now;
        failedOn = incarnation;
        return failures < MAX_FAILURES ? Optional.empty() : condemn(cause);
    }

    /** Returns why the cell must be quarantined, if it must. */
    Optional<String> zoneDied() {
        earlyDeaths = System.nanoTime() - placedNanos < EARLY.toNanos() ? earlyDeaths + 1 : 0;
        return earlyDeaths < MAX_EARLY_DEATHS
                ? Optional.empty()
                : condemn(MAX_EARLY_DEATHS + " zones in a row died just after taking it");
    }

    private Optional<String> condemn(String cause) {
        failures = 0;
        earlyDeaths = 0;
        return Optional.of(cause);
    }
}
