package dev.tessera.events;

import dev.tessera.protocol.events.ClusterEvent;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Holds events for callers that must not block. When it is full, the newest event is refused. Thread-safe. */
final class SendQueue implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(SendQueue.class);
    private static final int MAX_BATCH = 500;
    private static final long FLUSH_MILLIS = 1000;

    private final BlockingQueue<ClusterEvent> waiting = new LinkedBlockingQueue<>();
    private final List<ClusterEvent> batch = new ArrayList<>();
    private final int capacity;
    /** An event holds a permit until Kafka has confirmed it. */
    private final Semaphore room;

    private final Counter refused;
    private final Worker worker;

    SendQueue(Sender sender, int capacity, MeterRegistry meters) {
        this.capacity = capacity;
        room = new Semaphore(capacity);
        refused = meters.counter("tessera.events.refused");
        Gauge.builder("tessera.events.queued", this::size).register(meters);
        worker = new Worker("events-sender", () -> sendBatch(sender), () -> {});
        worker.start();
    }

    boolean offer(ClusterEvent event) {
        if (!room.tryAcquire()) {
            refused.increment();
            return false;
        }
        return waiting.add(event);
    }

    private int size() {
        return capacity - room.availablePermits();
    }

    private void sendBatch(Sender sender) throws InterruptedException {
        if (batch.isEmpty()) {
            batch.add(waiting.take());
            waiting.drainTo(batch, MAX_BATCH - 1);
        }
        sender.send(batch);
        room.release(batch.size());
        batch.clear();
    }

    @Override
    public void close() {
        try {
            if (!room.tryAcquire(capacity, FLUSH_MILLIS, TimeUnit.MILLISECONDS)) {
                log.warn("Stopping with {} events that Kafka has not confirmed", size());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        worker.stop();
    }
}
