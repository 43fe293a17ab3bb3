package dev.tessera.testkit;

import dev.tessera.game.EntityId;
import dev.tessera.game.Point;
import dev.tessera.protocol.play.Reply;
import dev.tessera.protocol.snapshot.DecodedView;
import dev.tessera.protocol.snapshot.SeenEntity;
import dev.tessera.simulation.rules.RecordNames;
import dev.tessera.testkit.internal.FakeConnection;
import dev.tessera.testkit.internal.SimulatedCluster;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A player in a {@link TestWorld}. It acts, and knows what it sees, only through what a client is sent. */
public final class TestPlayer {
    private static final int MAX_ENTERING_TICKS = 5;

    private final SimulatedCluster cluster;
    private final FakeConnection connection;

    TestPlayer(SimulatedCluster cluster, long character) {
        this.cluster = cluster;
        this.connection = cluster.connect(character);
    }

    public EntityId id() {
        return new EntityId(connection.character());
    }

    /**
     * Makes a request, and ticks until it is answered and the messages and commits that follow from it have settled.
     *
     * @throws RefusedException if it is refused
     */
    public void request(Record request) {
        reply(request);
    }

    /** Like {@link #request(Record)}, for a request with a result. */
    public <R extends Record> R request(Record request, Class<R> result) {
        return cluster.rules().codec().decode(reply(request).getResult(), result);
    }

    /** Holds a direction for a time. */
    public TestPlayer walk(double dx, double dy, Duration time) {
        long end = cluster.nowMillis() + time.toMillis();
        while (cluster.nowMillis() < end) {
            connection.input(dx, dy);
            cluster.tick();
        }
        return this;
    }

    /** What the store holds. */
    public long balance(String asset) {
        return cluster.store().holder(connection.character()).getAssetsOrDefault(asset, 0);
    }

    public Point position() {
        return new Point(connection.view().x(), connection.view().y());
    }

    public String map() {
        return connection.map();
    }

    /** The line of the open world that the player is on, from 1; 0 in an instance. */
    public int line() {
        return cluster.world()
                .site(cluster.cellOf(connection.character()))
                .getLease()
                .getCopy()
                .getLine();
    }

    public boolean sees(EntityId other) {
        return connection.view().others().stream().mapToLong(SeenEntity::id).anyMatch(id -> id == other.value());
    }

    /** The events of this type that the player has had, oldest first. */
    public <E extends Record> List<E> events(Class<E> type) {
        return connection.events().stream()
                .filter(event -> event.getName().equals(RecordNames.of(type)))
                .map(event -> cluster.rules().codec().decode(event.getData(), type))
                .toList();
    }

    /** Leaves the world. One tick passes. */
    public TestPlayer logOut() {
        connection.close(true);
        cluster.tick();
        return this;
    }

    /** Starts a new session. One tick passes, or a few if it has to find another line. */
    public TestPlayer logIn() {
        List<DecodedView> views = new ArrayList<>();
        connection.watch(views::add);
        connection.logIn();
        cluster.tick();
        for (int i = 0; i < MAX_ENTERING_TICKS && views.isEmpty(); i++) {
            cluster.tick();
        }
        connection.watch(view -> {});
        cluster.save();
        return this;
    }

    private Reply reply(Record request) {
        Reply reply = cluster.settle(
                connection,
                RecordNames.of(request.getClass()),
                cluster.rules().codec().encode(request));
        if (reply.hasError()) {
            throw new RefusedException(
                    reply.getError().getCode(), reply.getError().getDetail());
        }
        return reply;
    }
}
