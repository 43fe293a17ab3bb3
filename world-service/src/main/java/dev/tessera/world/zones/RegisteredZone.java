package dev.tessera.world.zones;

import dev.tessera.node.rpc.BoundedStream;
import dev.tessera.protocol.border.Site;
import dev.tessera.protocol.state.Lease;
import dev.tessera.protocol.world.CellReport;
import dev.tessera.protocol.world.GameFacts;
import dev.tessera.protocol.world.ZoneOrders;
import dev.tessera.protocol.world.ZoneReport;
import io.grpc.Status;
import java.util.List;
import java.util.Optional;

/** One run of a zone's process, for as long as its stream lasts. Thread-safe. */
public final class RegisteredZone {
    private final BoundedStream<ZoneOrders> stream;
    private final GameFacts game;
    private volatile ZoneReport report;
    private volatile long heardNanos = System.nanoTime();
    private ZoneOrders orders = ZoneOrders.getDefaultInstance();

    RegisteredZone(BoundedStream<ZoneOrders> stream, ZoneReport first) {
        this.stream = stream;
        this.game = first.getGame();
        this.report = first;
    }

    public ZoneReport report() {
        return report;
    }

    public String name() {
        return report.getName();
    }

    public GameFacts game() {
        return game;
    }

    public Optional<GameFacts.Map> map(String name) {
        return game.getMapsList().stream()
                .filter(map -> map.getScene().getMap().equals(name))
                .findFirst();
    }

    public boolean canTake(String map) {
        return !report.getDraining() && map(map).isPresent();
    }

    public Optional<CellReport> cell(int realm, long fence) {
        return report.getCellsList().stream()
                .filter(cell ->
                        cell.getLease().getRealm() == realm && cell.getLease().getFence() == fence)
                .findFirst();
    }

    /** Whether its last report came after it took the latest orders. */
    public synchronized boolean isUpToDate() {
        return orders.getNumber() > 0 && report.getOrders() == orders.getNumber();
    }

    /** Sends nothing if the zone already has these orders. */
    public synchronized void order(List<Lease> leases, List<Site> sites, boolean lastZone) {
        ZoneOrders.Builder next = ZoneOrders.newBuilder()
                .setNumber(orders.getNumber())
                .addAllLeases(leases)
                .addAllSites(sites)
                .setLastZone(lastZone);
        if (orders.getNumber() == 0 || !orders.equals(next.build())) {
            orders = next.setNumber(orders.getNumber() + 1).build();
            stream.send(orders);
        }
    }

    /** Returns false if the zone has had no orders yet, so that it cannot be told. */
    public synchronized boolean wish(ZoneOrders.Wish wish) {
        return orders.getNumber() > 0
                && stream.send(orders.toBuilder().setWish(wish).build());
    }

    /** Returns whether the report says more than that the zone is alive and how busy it is. */
    boolean heard(ZoneReport latest) {
        ZoneReport last = report;
        report = latest;
        heardNanos = System.nanoTime();
        return last.getOrders() != latest.getOrders()
                || last.getDraining() != latest.getDraining()
                || !states(last).equals(states(latest));
    }

    long heardNanos() {
        return heardNanos;
    }

    void dismiss(String reason) {
        stream.fail(Status.UNAVAILABLE.withDescription(reason));
    }

    private static List<CellReport> states(ZoneReport report) {
        return report.getCellsList().stream()
                .map(cell -> cell.toBuilder().clearCensus().build())
                .toList();
    }
}
