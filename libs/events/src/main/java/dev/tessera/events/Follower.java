package dev.tessera.events;

import dev.tessera.protocol.events.ClusterEvent;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads all of a topic's partitions from where they end now. It joins no group, so it waits for nobody. */
final class Follower extends Reader {
    private static final Logger log = LoggerFactory.getLogger(Follower.class);
    private static final Duration PARTITION_CHECK_INTERVAL = Duration.ofSeconds(30);

    private final Consumer<ClusterEvent> handler;
    private Deadline nextPartitionCheck = Deadline.after(PARTITION_CHECK_INTERVAL);

    Follower(Broker broker, Topic topic, Consumer<ClusterEvent> handler, MeterRegistry meters) {
        super(broker, topic, null, meters);
        this.handler = handler;
    }

    @Override
    void read(KafkaConsumer<byte[], byte[]> consumer) {
        if (!isReady()) {
            startAtEnd(consumer);
        } else if (nextPartitionCheck.hasPassed()) {
            nextPartitionCheck = Deadline.after(PARTITION_CHECK_INTERVAL);
            // Partitions that an operator has added are read from their start; the others keep their position.
            List<TopicPartition> partitions = partitions(consumer);
            if (partitions.size() > consumer.assignment().size()) {
                consumer.assign(partitions);
            }
        }
        for (ClusterEvent event : decode(consumer.poll(POLL_TIME))) {
            try {
                handler.accept(event);
            } catch (RuntimeException e) {
                handlerFailures.increment();
                log.error("The handler of {} failed on event {}", topic, event.getId(), e);
            }
        }
    }

    private void startAtEnd(KafkaConsumer<byte[], byte[]> consumer) {
        List<TopicPartition> partitions = partitions(consumer);
        if (partitions.isEmpty()) {
            broker.doubtTopics();
            throw new UnknownTopicOrPartitionException("Kafka does not list " + topic + " yet");
        }
        consumer.assign(partitions);
        // Unlike seekToEnd, this settles the positions before anyone is told that the subscription is ready.
        consumer.endOffsets(partitions, CALL_TIME).forEach(consumer::seek);
        markReady();
    }

    private List<TopicPartition> partitions(KafkaConsumer<byte[], byte[]> consumer) {
        return consumer.partitionsFor(topic, CALL_TIME).stream()
                .map(partition -> new TopicPartition(topic, partition.partition()))
                .toList();
    }
}
