package dev.tessera.store.outbox;

import com.google.protobuf.InvalidProtocolBufferException;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.events.JournalEntry;
import dev.tessera.store.redis.Keys;
import dev.tessera.store.redis.Redis;
import dev.tessera.store.redis.Row;
import dev.tessera.store.redis.Script;
import java.util.List;

/** Reads and trims a realm's outbox. Blocking; thread-safe. */
public final class Outbox {
    private static final Script READ = Script.of(Outbox.class, "read");
    private static final Script SIZE = Script.of(Outbox.class, "size");
    private static final Script TRIM = Script.of(Outbox.class, "trim");

    private final Redis redis;

    public Outbox(Redis redis) {
        this.redis = redis;
    }

    /** Up to {@code limit} journal entries that follow the given one, in order. */
    public List<ClusterEvent> after(int realm, long generation, long sequence, int limit) {
        return redis
                .run(READ.keys(new Keys(realm).outbox()).args(generation + "-" + (sequence + 1), limit))
                .join()
                .rows()
                .stream()
                .map(entry -> event(realm, entry.text(0), entry.row(1)))
                .toList();
    }

    public long size(int realm) {
        return redis.run(SIZE.keys(new Keys(realm).outbox())).join().number(0);
    }

    /** Removes the given entry and all before it. */
    public void trim(int realm, long generation, long sequence) {
        redis.run(TRIM.keys(new Keys(realm).outbox()).args(generation + "-" + (sequence + 1)))
                .join();
    }

    private static ClusterEvent event(int realm, String position, Row fields) {
        int dash = position.indexOf('-');
        try {
            return ClusterEvent.newBuilder()
                    .setId("journal/" + realm + "/" + position)
                    .setRealm(realm)
                    .setAt(fields.number(1))
                    .setJournalEntry(JournalEntry.parseFrom(fields.bytes(3)).toBuilder()
                            .setGeneration(Long.parseLong(position.substring(0, dash)))
                            .setSequence(Long.parseLong(position.substring(dash + 1))))
                    .build();
        } catch (InvalidProtocolBufferException e) {
            throw new IllegalStateException("Entry " + position + " of realm " + realm + "'s outbox is damaged", e);
        }
    }
}
