package dev.tessera.testkit.internal;

import dev.tessera.protocol.border.Frame;
import dev.tessera.protocol.border.Site;
import dev.tessera.protocol.events.Transfer;
import dev.tessera.simulation.port.CellHost;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Keeps what cells tell their host, for a test to look at. */
public final class FakeHost implements CellHost {
    public final List<AssertionError> failures = new ArrayList<>();
    public final Map<Long, List<String>> flags = new HashMap<>();
    public final List<String> damage = new ArrayList<>();
    public final List<String> overflows = new ArrayList<>();

    /** While set, transfers get no answer, as when Kafka or world is away. */
    public boolean losesTransfers;

    private final Consumer<Transfer> world;
    private final BiConsumer<Site, Frame> borders;

    FakeHost(Consumer<Transfer> world, BiConsumer<Site, Frame> borders) {
        this.world = world;
        this.borders = borders;
    }

    @Override
    public void send(Site to, Frame frame) {
        borders.accept(to, frame);
    }

    @Override
    public void requestTransfer(Transfer transfer) {
        if (!losesTransfers) {
            world.accept(transfer);
        }
    }

    @Override
    public void handlerStarted(String handler, long entity, long request) {}

    @Override
    public void handlerEnded() {}

    @Override
    public void handlerFailed(String handler, long entity, Throwable failure) {
        failures.add(new AssertionError(handler + " failed: " + failure, failure));
    }

    @Override
    public void damaged(long entity, String cause) {
        damage.add(cause);
    }

    @Override
    public void flagged(long player, String reason, String detail) {
        flags.computeIfAbsent(player, unused -> new ArrayList<>()).add(reason);
    }

    @Override
    public void overflowed(String queue) {
        overflows.add(queue);
    }
}
