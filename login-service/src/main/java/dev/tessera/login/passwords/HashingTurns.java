package dev.tessera.login.passwords;

import dev.tessera.login.LoginSettings;
import dev.tessera.node.http.Problem;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Bounds the memory, cores and request threads that hashing takes. A full queue refuses the newcomer. Thread-safe. */
@Component
final class HashingTurns {
    private static final Duration RETRY_AFTER = Duration.ofSeconds(5);

    private final Semaphore places;
    private final Semaphore turns;
    private final Counter refused;

    HashingTurns(LoginSettings settings, MeterRegistry meters) {
        places = new Semaphore(settings.hashing().atOnce() + settings.hashing().waiting());
        turns = new Semaphore(settings.hashing().atOnce(), true);
        refused = meters.counter("tessera.login.hashing.refused");
        meters.gauge("tessera.login.hashing.waiting", turns, Semaphore::getQueueLength);
    }

    <T> T take(Supplier<T> work) {
        if (!places.tryAcquire()) {
            refused.increment();
            throw new Problem(HttpStatus.SERVICE_UNAVAILABLE, "busy", "Too many passwords are waiting to be checked.")
                    .retryAfter(RETRY_AFTER);
        }
        turns.acquireUninterruptibly();
        try {
            return work.get();
        } finally {
            turns.release();
            places.release();
        }
    }
}
