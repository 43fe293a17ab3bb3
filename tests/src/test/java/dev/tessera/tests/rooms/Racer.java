package dev.tessera.tests.rooms;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.client.Room;
import dev.tessera.game.EntityId;
import dev.tessera.game.RoomResult;
import dev.tessera.game.RoomStart;
import dev.tessera.game.RoomStep;
import dev.tessera.tests.harness.TestPlayer;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** A client in a room of the {@link Race}, which notes every frame that it sees. Thread-safe. */
final class Racer {
    /** Frames as text, by number. */
    final Map<Integer, String> seen = new ConcurrentHashMap<>();

    final Room<Race.Track> room;
    private final AtomicInteger sent = new AtomicInteger();

    /** A player sends a numbered input that goes nowhere after each batch of frames. */
    Racer(TestPlayer player, EntityId id, boolean watches) {
        Function<RoomStart, Race.Track> track = start -> new Race.Track(start) {
            @Override
            public void step(RoomStep frame) {
                seen.put(frame.number(), text(frame));
                super.step(frame);
            }
        };
        room = watches
                ? player.player().rooms().watch(id, track)
                : player.player().rooms().join(id, track, (joined, state) -> {
                    if (joined.send(ByteBuffer.allocate(200)
                            .put((byte) 0)
                            .putInt(sent.get() + 1)
                            .array())) {
                        sent.incrementAndGet();
                    }
                });
    }

    static String text(RoomStep frame) {
        return frame.left() + " "
                + frame.inputs().stream()
                        .map(input -> input.seat() + ":" + Arrays.hashCode(input.data()))
                        .toList();
    }

    void awaitFrames(int more) {
        int goal = room.frame() + more;
        await().until(() -> room.frame() >= goal || room.ended().isDone());
        assertThat(room.ended()).isNotDone();
    }

    RoomResult win() {
        await().until(() -> room.send(new byte[] {Race.GOAL}));
        return result();
    }

    RoomResult result() {
        return TestPlayer.join(room.ended());
    }
}
