package dev.tessera.client.internal;

import dev.tessera.protocol.play.Input;
import dev.tessera.protocol.snapshot.DecodedView;
import dev.tessera.protocol.terrain.Terrain;
import dev.tessera.protocol.terrain.Terrain.Spot;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Where one connection's inputs will have put the player once the server has applied them. Not thread-safe. */
public final class Prediction {
    /** Past this the server is not listening, and more steps would only run further from the truth. */
    public static final int MAX_UNACKNOWLEDGED = 32;

    private final Queue<Input> unacknowledged = new ArrayDeque<>();
    private int lastSeq;
    private @Nullable Terrain terrain;
    private double metresPerSecond;
    private int tickMillis;
    private Spot spot = new Spot(0, 0);

    /** Takes a step and returns the input to send; empty before the first snapshot, and at the limit. */
    public Optional<Input> step(double dx, double dy) {
        if (terrain == null || unacknowledged.size() >= MAX_UNACKNOWLEDGED) {
            return Optional.empty();
        }
        Input input = Input.newBuilder()
                .setSeq(++lastSeq)
                .setDx((float) dx)
                .setDy((float) dy)
                .build();
        unacknowledged.add(input);
        apply(terrain, input);
        return Optional.of(input);
    }

    /** Starts again from the server's position, and replays the inputs that it does not include. */
    public void reconcile(DecodedView view, Terrain terrain, int tickMillis) {
        this.terrain = terrain;
        this.tickMillis = tickMillis;
        metresPerSecond = view.self().image().speed();
        spot = new Spot(view.x(), view.y());
        unacknowledged.removeIf(input -> input.getSeq() <= view.ackSeq());
        unacknowledged.forEach(input -> apply(terrain, input));
    }

    public Spot spot() {
        return spot;
    }

    public int unacknowledged() {
        return unacknowledged.size();
    }

    private void apply(Terrain ground, Input input) {
        spot = ground.step(spot.x(), spot.y(), input.getDx(), input.getDy(), metresPerSecond, tickMillis);
    }
}
