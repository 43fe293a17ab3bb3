package dev.tessera.tests.stores;

import java.time.Duration;
import java.util.concurrent.Callable;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** Waits that outlast a store's absence: a look that throws is only a look too early. */
final class Patience {
    private Patience() {}

    static ConditionFactory waiting(String what) {
        return Awaitility.await(what)
                .atMost(Duration.ofSeconds(60))
                .pollInSameThread()
                .dontCatchUncaughtExceptions()
                .ignoreExceptionsInstanceOf(RuntimeException.class)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50));
    }

    static void until(String what, Callable<Boolean> condition) {
        waiting(what).until(condition);
    }
}
