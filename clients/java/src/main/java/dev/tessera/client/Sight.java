package dev.tessera.client;

import com.google.protobuf.ByteString;
import dev.tessera.client.internal.Prediction;
import dev.tessera.client.internal.RecordBinder;
import dev.tessera.protocol.play.Input;
import dev.tessera.protocol.play.RecordSchema;
import dev.tessera.protocol.snapshot.DecodedView;
import dev.tessera.protocol.snapshot.SnapshotDecoder;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a session sees, and where it expects its player to be. Thread-safe. */
final class Sight {
    private final SnapshotDecoder decoder = new SnapshotDecoder();
    private RecordBinder binder = new RecordBinder(List.of());
    private Prediction prediction = new Prediction();
    private Position predicted = new Position(0, 0);
    private @Nullable GameMap map;
    private @Nullable View view;

    /** Steps are numbered per connection. The decoder stays, so that the reset which follows shows what changed. */
    synchronized void disconnected() {
        prediction = new Prediction();
    }

    synchronized void schema(List<RecordSchema> records) {
        binder = new RecordBinder(records);
    }

    synchronized void scene(GameMap next) {
        map = next;
    }

    synchronized View snapshot(ByteString bytes) throws IOException {
        if (map == null) {
            throw new IOException("A snapshot came before any scene");
        }
        DecodedView decoded = decoder.apply(bytes);
        prediction.reconcile(decoded, map.terrain(), map.tickMillis());
        predict();
        view = new View(decoded, map, binder);
        return view;
    }

    synchronized Optional<Input> step(double dx, double dy) {
        Optional<Input> input = prediction.step(dx, dy);
        input.ifPresent(taken -> predict());
        return input;
    }

    synchronized View view() {
        return Objects.requireNonNull(view, "No snapshot has come yet");
    }

    synchronized Position predicted() {
        return predicted;
    }

    synchronized int unacknowledgedSteps() {
        return prediction.unacknowledged();
    }

    private void predict() {
        predicted = new Position(prediction.spot().x(), prediction.spot().y());
    }
}
