package dev.tessera.events;

import dev.tessera.protocol.events.ClusterEvent;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;

/** Reads its share of a topic as a member of a group, and moves the group's position only past what was handled. */
final class Sharer extends Reader implements ConsumerRebalanceListener {
    private final Consumer<List<ClusterEvent>> handler;

    Sharer(Broker broker, Topic topic, String group, Consumer<List<ClusterEvent>> handler, MeterRegistry meters) {
        // With a Kafka group for each topic, one subscription's coming and going does not pause another.
        super(broker, topic, group + "." + topic, meters);
        this.handler = handler;
    }

    @Override
    void read(KafkaConsumer<byte[], byte[]> consumer) {
        if (consumer.subscription().isEmpty()) {
            consumer.subscribe(List.of(topic), this);
        }
        ConsumerRecords<byte[], byte[]> records = consumer.poll(POLL_TIME);
        if (records.isEmpty()) {
            return;
        }
        try {
            List<ClusterEvent> events = decode(records);
            if (!events.isEmpty()) {
                handler.accept(events);
            }
        } catch (RuntimeException e) {
            handlerFailures.increment();
            for (TopicPartition partition : records.partitions()) {
                consumer.seek(partition, records.records(partition).get(0).offset());
            }
            throw e;
        }
        // A commit that is lost only causes repeats.
        consumer.commitAsync(records.nextOffsets(), (offsets, failure) -> {});
    }

    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
        markReady();
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {}
}
