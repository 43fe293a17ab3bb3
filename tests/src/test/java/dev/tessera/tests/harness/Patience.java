package dev.tessera.tests.harness;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/**
 * How tests wait. Awaitility's own defaults do not suit them: 10 s is short on a busy machine, and it takes an uncaught
 * exception of any thread, also another test's, for a failure.
 */
public final class Patience {
    private static final Duration LIMIT = Duration.ofSeconds(60);
    private static final Duration LONG_LIMIT = Duration.ofSeconds(90);

    private Patience() {}

    public static ConditionFactory await() {
        return Awaitility.await()
                .atMost(LIMIT)
                .pollInSameThread()
                .dontCatchUncaughtExceptions()
                .pollDelay(Duration.ZERO);
    }

    public static ConditionFactory await(String what) {
        return await().alias(what);
    }

    /** For what may take a JVM's start, a rebalance in Kafka or a whole match. */
    public static ConditionFactory patiently() {
        return await().atMost(LONG_LIMIT);
    }

    /** A look that throws is only a look too early. */
    public static ConditionFactory throughOutages(String what) {
        return await(what).ignoreExceptionsInstanceOf(RuntimeException.class);
    }
}
