package dev.tessera.tests.gateway;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** What has arrived and not been looked at, in order. Thread-safe. */
final class Inbox<T> {
    static final Duration PATIENCE = Duration.ofSeconds(60);

    private final BlockingQueue<T> items = new LinkedBlockingQueue<>();

    void add(T item) {
        items.add(item);
    }

    T next() {
        return next(item -> true);
    }

    /** Drops what comes before the first match. */
    T next(Predicate<T> wanted) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        T last = null;
        try {
            for (T item; (item = items.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) != null; last = item) {
                if (wanted.test(item)) {
                    return item;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new AssertionError("What was expected did not arrive. The last that did was " + last);
    }

    List<T> waiting() {
        return List.copyOf(items);
    }
}
