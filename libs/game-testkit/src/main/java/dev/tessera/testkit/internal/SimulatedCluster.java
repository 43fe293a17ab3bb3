package dev.tessera.testkit.internal;

import com.google.protobuf.ByteString;
import dev.tessera.game.Point;
import dev.tessera.protocol.LiveStates;
import dev.tessera.protocol.events.Transfer;
import dev.tessera.protocol.events.TransferAssigned;
import dev.tessera.protocol.play.Reply;
import dev.tessera.simulation.cell.Cell;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.entity.Real;
import dev.tessera.simulation.handler.Scope;
import dev.tessera.simulation.map.Atlas;
import dev.tessera.simulation.rules.GameRules;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** The production cells of a realm in one thread, with this class as their world, zones, clock and network. */
public final class SimulatedCluster {
    private static final long START_MILLIS =
            Instant.parse("2030-01-01T00:00:00Z").toEpochMilli();
    private static final long GRACE_MILLIS = 20_000;
    private static final int MAX_SETTLING_TICKS = 20;

    private record Hosted(Cell cell, StoreLink link) {}

    /** Whether a handler's exception fails the tick in which it ran. */
    public boolean strict = true;

    private final GameRules rules;
    private final Atlas atlas;
    private final List<String> maps;
    private final SplittableRandom random;
    private final MemoryStore store = new MemoryStore(this::nowMillis);
    private final FakeHost host = new FakeHost(this::assign);
    private final Map<String, Hosted> hosted = new LinkedHashMap<>();
    private final List<Cell> running = new ArrayList<>();
    private final List<FakeConnection> connections = new ArrayList<>();
    private final Queue<Runnable> network = new ArrayDeque<>();
    private final int stepMillis;
    private long nowMillis = START_MILLIS;
    private long lastConnection;

    public SimulatedCluster(GameRules rules, Atlas atlas, long seed) {
        this.rules = rules;
        this.atlas = atlas;
        this.maps = List.copyOf(atlas.names());
        this.random = new SplittableRandom(seed);
        this.stepMillis =
                maps.stream().mapToInt(map -> atlas.map(map).tickMillis()).min().orElseThrow();
        maps.forEach(this::place);
        save();
    }

    public GameRules rules() {
        return rules;
    }

    public MemoryStore store() {
        return store;
    }

    public FakeHost host() {
        return host;
    }

    public long nowMillis() {
        return nowMillis;
    }

    public Cell cell(String map) {
        return Objects.requireNonNull(hosted.get(map)).cell();
    }

    public StoreLink link(String map) {
        return Objects.requireNonNull(hosted.get(map)).link();
    }

    /** The map whose cell the store names for the entity, or else the one that has it in memory. */
    public String mapOf(long entity) {
        return maps.stream()
                .filter(map -> cell(map).scope().entities().get(entity) != null
                        && cell(map).isRunning())
                .findFirst()
                .orElseGet(() -> maps.get((int) store.stored(entity).cell() - 1));
    }

    public Stream<Real> reals() {
        return hosted.values().stream()
                .flatMap(it -> it.cell().scope().entities().all().stream())
                .filter(entity -> !entity.despawned);
    }

    public Real real(long id) {
        return reals().filter(entity -> entity.id == id)
                .findFirst()
                .orElseThrow(() -> new NoSuchElementException("Entity " + id + " is not in the world"));
    }

    public long spawn(String kind, Point at, Record... state) {
        Scope scope = cell(atlas.startMap()).scope();
        Real entity = Real.spawned(scope.ids().next().orElseThrow(), rules.kind(kind), onGround(at));
        for (Record value : state) {
            int slot = entity.kind.slotOf(value.getClass());
            entity.setState(slot, rules.codec().replace(entity.state(slot), value));
        }
        scope.add(entity);
        save();
        return entity.id;
    }

    public long newCharacter(String name, Optional<Point> at) {
        ByteString state = at.map(this::onGround)
                .map(point -> LiveStates.moveTo(
                                LiveStates.NEW_CHARACTER.toBuilder(), atlas.startMap(), point.x(), point.y())
                        .build()
                        .toByteString())
                .orElse(ByteString.EMPTY);
        return store.admit(name, cellId(atlas.startMap()), state);
    }

    public FakeConnection connect(long character) {
        FakeConnection connection = new FakeConnection(this, character);
        connections.add(connection);
        return connection;
    }

    public void advance(long millis) {
        for (long end = nowMillis + millis; nowMillis < end; ) {
            tick();
        }
    }

    public void tick() {
        holdCheckpoints(false);
        step();
    }

    /** Makes a request, and ticks until it and what follows from it are done, with no checkpoint arriving meanwhile. */
    public Reply settle(FakeConnection connection, String name, ByteString args) {
        save();
        holdCheckpoints(true);
        long id = connection.request(name, args);
        for (int i = 0;
                i < MAX_SETTLING_TICKS && (connection.reply(id).isEmpty() || reals().anyMatch(this::isBusy));
                i++) {
            step();
        }
        return connection.reply(id).orElseThrow(() -> new AssertionError("The request " + name + " got no reply"));
    }

    /** Has every cell store its state now. */
    public void save() {
        holdCheckpoints(false);
        deliver();
        running.forEach(Cell::checkpointNow);
        deliver();
    }

    /** The map's zone dies with all that it had not stored, and another takes the cell. */
    public void crash(String map) {
        link(map).fault = StoreLink.Fault.CUT;
        running.remove(cell(map));
        place(map);
    }

    /** The cell moves with its exact state, if the store is in reach. */
    public void drain(String map) {
        holdCheckpoints(false);
        cell(map).release();
        deliver();
        place(map);
    }

    /** Gives the cell to a new zone. If the old one still runs, as after a freeze, it does so until it is refused. */
    public void place(String map) {
        StoreLink link = new StoreLink(store, this::later);
        Cell cell = new Cell(
                new CellContext(store.place(cellId(map), map), rules, atlas, link, host, random.split(), GRACE_MILLIS),
                nowMillis);
        hosted.put(map, new Hosted(cell, link));
        running.add(cell);
        cell.start();
        deliver();
    }

    long nextConnection() {
        return ++lastConnection;
    }

    boolean isCurrent(Cell cell) {
        return hosted.values().stream().anyMatch(it -> it.cell() == cell);
    }

    void later(Runnable delivery) {
        network.add(delivery);
    }

    private void step() {
        connections.forEach(FakeConnection::reattach);
        deliver();
        nowMillis += stepMillis;
        running.forEach(cell -> cell.tick(nowMillis));
        deliver();
        if (strict && !host.failures.isEmpty()) {
            throw host.failures.remove(0);
        }
    }

    private void deliver() {
        do {
            while (!network.isEmpty()) {
                network.remove().run();
            }
            running.forEach(Cell::endTurn);
        } while (!network.isEmpty());
        running.removeIf(Cell::hasEnded);
    }

    private void holdCheckpoints(boolean hold) {
        hosted.values().forEach(it -> it.link().holdCheckpoints(hold));
    }

    private boolean isBusy(Real entity) {
        return entity.newborn
                || !entity.pendingCommits.isEmpty()
                || entity.holder.getVersion() > entity.handledVersion
                || entity.timers.isDue(nowMillis + 1);
    }

    private void assign(Transfer transfer) {
        later(() -> cell(maps.get((int) transfer.getFromCell() - 1))
                .transferAssigned(TransferAssigned.newBuilder()
                        .setTransfer(transfer)
                        .setToCell(cellId(transfer.getToMap()))
                        .build()));
    }

    private long cellId(String map) {
        return maps.indexOf(map) + 1L;
    }

    private Point onGround(Point point) {
        if (!atlas.map(atlas.startMap()).terrain().fits(point.x(), point.y())) {
            throw new IllegalArgumentException(
                    "Nothing can stand at " + point.x() + ", " + point.y() + " on " + atlas.startMap());
        }
        return point;
    }
}
