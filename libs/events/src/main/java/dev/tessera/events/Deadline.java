package dev.tessera.events;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** One time limit for several waits in a row. */
record Deadline(long atNanos) {
    static Deadline after(Duration time) {
        return new Deadline(System.nanoTime() + time.toNanos());
    }

    long remainingMillis() {
        return Math.max(0, TimeUnit.NANOSECONDS.toMillis(atNanos - System.nanoTime()));
    }

    boolean hasPassed() {
        return remainingMillis() == 0;
    }

    <T> T await(Future<T> future) throws InterruptedException, ExecutionException, TimeoutException {
        return future.get(remainingMillis(), TimeUnit.MILLISECONDS);
    }
}
