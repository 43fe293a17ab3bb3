package dev.tessera.events;

import java.time.Duration;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.common.errors.RetriableException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A thread that repeats one step until it is stopped. After a failure it pauses and goes on, and it logs an outage
 * when it starts, when it ends and once a minute between. Thread-safe.
 */
public final class Worker {
    /** Blocks while it has nothing to do. */
    public interface Step {
        void run() throws Exception;
    }

    private static final Logger log = LoggerFactory.getLogger(Worker.class);
    private static final long PAUSE_MILLIS = 500;
    private static final long STOP_MILLIS = 2000;
    private static final Duration WARNING_INTERVAL = Duration.ofMinutes(1);

    private final Thread thread;
    private volatile boolean stopped;

    /** @param cleanUp runs on the worker's thread after the last step */
    public Worker(String name, Step step, Runnable cleanUp) {
        thread = new Thread(() -> work(name, step, cleanUp), name);
        thread.setDaemon(true);
    }

    public void start() {
        thread.start();
    }

    /** Interrupts the step, and waits a moment for the thread to end. */
    public void stop() {
        askToStop();
        if (Thread.currentThread().equals(thread)) {
            return;
        }
        try {
            thread.join(STOP_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    synchronized void askToStop() {
        if (!stopped) {
            stopped = true;
            thread.interrupt();
        }
    }

    private void work(String name, Step step, Runnable cleanUp) {
        Deadline nextWarning = null;
        while (!stopped) {
            try {
                if (nextWarning != null) {
                    Thread.sleep(PAUSE_MILLIS);
                }
                step.run();
                if (nextWarning != null) {
                    log.info("{} works again", name);
                    nextWarning = null;
                }
            } catch (Exception e) {
                if (!stopped && (nextWarning == null || nextWarning.hasPassed())) {
                    warn(name, e);
                    nextWarning = Deadline.after(WARNING_INTERVAL);
                }
            }
        }
        synchronized (this) {
            // Kafka's clients close untidily on an interrupted thread.
            Thread.interrupted();
        }
        cleanUp.run();
    }

    /** Kafka's absence needs no stack trace; anything else may be a bug. */
    private static void warn(String name, Exception failure) {
        if (failure instanceof EventsUnavailableException
                || failure instanceof TimeoutException
                || failure instanceof RetriableException) {
            log.warn("{} is waiting for Kafka: {}", name, failure.toString());
        } else {
            log.warn("{} failed and keeps trying", name, failure);
        }
    }
}
