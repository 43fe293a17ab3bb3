package dev.tessera.events;

/** Kafka did not confirm in time. Some of the events may be stored all the same. */
public final class EventsUnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    EventsUnavailableException(Exception cause) {
        super("Kafka did not confirm: " + cause, cause);
    }
}
