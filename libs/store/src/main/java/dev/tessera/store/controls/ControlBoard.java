package dev.tessera.store.controls;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.tessera.protocol.controls.Controls;
import dev.tessera.store.redis.Keys;
import dev.tessera.store.redis.Redis;
import dev.tessera.store.redis.Script;
import java.util.concurrent.CompletableFuture;

/** Redis's copy of the controls. A reader only ever moves to a later version, so a wipe undoes nothing. Thread-safe. */
public final class ControlBoard {
    private static final Script PUBLISH = Script.of(ControlBoard.class, "publish");
    private static final Script READ = Script.of(ControlBoard.class, "read");

    /**
     * @param latest the later of the reader's controls and Redis's
     * @param isBehind Redis has an earlier version than the reader, or none
     */
    public record Reading(Controls latest, boolean isBehind) {}

    private final Redis redis;

    public ControlBoard(Redis redis) {
        this.redis = redis;
    }

    public CompletableFuture<?> publish(Controls controls) {
        return redis.run(PUBLISH.keys(Keys.CONTROLS).args(controls.getVersion(), controls));
    }

    public CompletableFuture<Reading> read(Controls known) {
        return redis.run(READ.keys(Keys.CONTROLS).args(known.getVersion()))
                .thenApply(row ->
                        new Reading(row.size() == 1 ? known : parse(row.bytes(1)), row.number(0) < known.getVersion()));
    }

    public static Controls parse(ByteString stored) {
        try {
            return Controls.parseFrom(stored);
        } catch (InvalidProtocolBufferException e) {
            throw new IllegalStateException("The stored controls cannot be decoded", e);
        }
    }
}
