package dev.tessera.events;

import dev.tessera.protocol.events.ClusterEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;

/** Stores events in Kafka and waits for its word. Thread-safe. */
final class Sender implements AutoCloseable {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(5);

    private final Broker broker;
    private @Nullable KafkaProducer<String, byte[]> producer;
    private boolean closed;

    Sender(Broker broker) {
        this.broker = broker;
    }

    void send(List<ClusterEvent> events) {
        List<ProducerRecord<String, byte[]>> records =
                events.stream().map(this::recordOf).toList();
        Deadline deadline = Deadline.after(TIME_LIMIT);
        KafkaProducer<String, byte[]> used = null;
        try {
            broker.ensureTopics(deadline);
            used = producer();
            List<Future<?>> confirmations = new ArrayList<>();
            for (ProducerRecord<String, byte[]> record : records) {
                Future<?> confirmation = used.send(record);
                confirmations.add(confirmation);
                // A record that was refused at once must not be overtaken by the next.
                if (confirmation.isDone() || deadline.hasPassed()) {
                    deadline.await(confirmation);
                }
            }
            for (Future<?> confirmation : confirmations) {
                deadline.await(confirmation);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new EventsUnavailableException(e);
        } catch (ExecutionException | TimeoutException | KafkaException | IllegalStateException e) {
            broker.doubtTopics();
            discard(used);
            throw new EventsUnavailableException(e);
        }
    }

    private ProducerRecord<String, byte[]> recordOf(ClusterEvent event) {
        return new ProducerRecord<>(
                broker.nameOf(Topic.of(event)), Long.toString(Topic.keyOf(event)), event.toByteArray());
    }

    private synchronized KafkaProducer<String, byte[]> producer() {
        if (closed) {
            throw new IllegalStateException("The service is stopping");
        }
        if (producer == null) {
            producer = broker.newProducer();
        }
        return producer;
    }

    /** Left alone, a producer would give up on its oldest records and still store the newer ones, leaving a gap. */
    private synchronized void discard(@Nullable KafkaProducer<String, byte[]> failed) {
        if (failed != null && failed.equals(producer)) {
            producer = null;
            failed.close(Duration.ZERO);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        discard(producer);
    }
}
