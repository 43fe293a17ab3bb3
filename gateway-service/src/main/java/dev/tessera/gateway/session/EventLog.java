package dev.tessera.gateway.session;

import dev.tessera.protocol.play.Event;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/**
 * A session's latest events. Each gets its number when it is first written, so the numbers that a client sees have no
 * gaps. When the log is full the oldest goes, and a client that needed it is told to refresh. Not thread-safe.
 */
final class EventLog {
    private final int maxEvents;
    private final int maxBytes;
    private final Runnable onOverflow;
    private final Deque<Event> written = new ArrayDeque<>(0);
    private final Deque<Event> unwritten = new ArrayDeque<>(0);
    private long lastNumber;
    private int bytes;
    private boolean gap;

    /** @param onOverflow called for each event that is dropped unwritten */
    EventLog(int maxEvents, int maxBytes, Runnable onOverflow) {
        this.maxEvents = maxEvents;
        this.maxBytes = maxBytes;
        this.onOverflow = onOverflow;
    }

    /** Keeps an event for a client that is not there. */
    void hold(Event event) {
        add(event);
        trim();
    }

    /** Numbers an event for a client that is there. */
    void write(Event event, Consumer<Event> client) {
        add(event);
        writeHeld(client);
    }

    void writeHeld(Consumer<Event> client) {
        while (!unwritten.isEmpty()) {
            Event event = unwritten.remove();
            written.add(event);
            client.accept(event.toBuilder().setNumber(++lastNumber).build());
        }
        trim();
    }

    /** Goes back to where a resuming client says it is. */
    void rewindTo(long lastEvent) {
        long missing = lastNumber - lastEvent;
        if (missing < 0 || missing > written.size()) {
            gap = true;
            written.forEach(event -> bytes -= event.getSerializedSize());
            written.clear();
        } else {
            for (long i = 0; i < missing; i++) {
                unwritten.addFirst(written.removeLast());
            }
        }
        lastNumber = lastEvent;
    }

    /** There may have been events that never reached this log. */
    void markGap() {
        gap = true;
    }

    /** Whether the client must refresh. It is taken to have been told. */
    boolean takeGap() {
        boolean was = gap;
        gap = false;
        return was;
    }

    private void add(Event event) {
        unwritten.add(event);
        bytes += event.getSerializedSize();
    }

    private void trim() {
        while (written.size() + unwritten.size() > maxEvents || bytes > maxBytes) {
            if (written.isEmpty()) {
                bytes -= unwritten.remove().getSerializedSize();
                gap = true;
                onOverflow.run();
            } else {
                bytes -= written.remove().getSerializedSize();
            }
        }
    }
}
