package dev.tessera.events;

/** A handler's hold on a topic. Thread-safe. */
public interface Subscription extends AutoCloseable {
    /** Whether it has reached Kafka and taken its place in the topic. Once true, it stays true through outages. */
    boolean isReady();

    /** Interrupts a handler that is running, and waits a moment for it. */
    @Override
    void close();
}
