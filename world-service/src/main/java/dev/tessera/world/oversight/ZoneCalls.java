package dev.tessera.world.oversight;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import dev.tessera.node.http.Problem;
import dev.tessera.node.rpc.Peers;
import dev.tessera.protocol.oversight.Intervention;
import dev.tessera.protocol.oversight.LookRequest;
import dev.tessera.protocol.oversight.OversightGrpc;
import dev.tessera.protocol.oversight.Sighting;
import dev.tessera.protocol.play.Reply;
import dev.tessera.store.placement.CellEntry;
import dev.tessera.store.placement.Placement;
import dev.tessera.store.placement.Placements;
import io.grpc.ManagedChannel;
import io.grpc.StatusRuntimeException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Calls the zones that have cells. Blocking; thread-safe. */
@Component
final class ZoneCalls {
    private static final long LOOK_MILLIS = 700;
    private static final long ORDER_MILLIS = 5000;

    private final Placements placements;
    private final Peers peers;

    /** A zone's address may never be used again, so its channel is closed once nobody has asked it for a while. */
    private final Cache<String, Boolean> used;

    ZoneCalls(Placements placements, Peers peers) {
        this.placements = placements;
        this.peers = peers;
        used = Caffeine.newBuilder()
                .expireAfterWrite(Duration.ofMinutes(5))
                .scheduler(Scheduler.systemScheduler())
                .<String, Boolean>evictionListener(
                        (address, value, cause) -> peers.forget(Objects.requireNonNull(address)))
                .build();
    }

    /** By cell. One that has no zone, or whose zone does not answer at once, is left out. */
    Map<Long, Sighting> look(List<CellEntry> cells, int mostInEach) throws InterruptedException {
        Map<Long, Placement> placed = placements.all(cells.get(0).realm()).join();
        Map<Long, Future<Sighting>> asked = new LinkedHashMap<>();
        for (CellEntry cell : cells) {
            Placement placement = placed.get(cell.id());
            if (placement != null) {
                asked.put(
                        cell.id(),
                        OversightGrpc.newFutureStub(channel(placement))
                                .withDeadlineAfter(LOOK_MILLIS, TimeUnit.MILLISECONDS)
                                .look(LookRequest.newBuilder()
                                        .setLease(cell.lease(placement.fence()))
                                        .setMost(mostInEach)
                                        .build()));
            }
        }
        Map<Long, Sighting> seen = new LinkedHashMap<>();
        for (Map.Entry<Long, Future<Sighting>> answer : asked.entrySet()) {
            try {
                seen.put(answer.getKey(), answer.getValue().get());
            } catch (ExecutionException e) {
                // The map shows the cell without its entities.
            }
        }
        return seen;
    }

    Reply order(int realm, long cell, Intervention.Builder order) {
        Placement placement = placements.all(realm).join().get(cell);
        if (placement == null) {
            throw unavailable("Cell " + cell + " has no zone now.");
        }
        order.getLeaseBuilder().setRealm(realm).setCell(cell).setFence(placement.fence());
        try {
            return OversightGrpc.newBlockingStub(channel(placement))
                    .withDeadlineAfter(ORDER_MILLIS, TimeUnit.MILLISECONDS)
                    .intervene(order.build());
        } catch (StatusRuntimeException e) {
            throw unavailable(
                    placement.zone() + " did not answer, so look whether that has happened before you try again.");
        }
    }

    private ManagedChannel channel(Placement placement) {
        used.put(placement.address(), true);
        return peers.channel(placement.address());
    }

    private static Problem unavailable(String detail) {
        return new Problem(HttpStatus.SERVICE_UNAVAILABLE, "unavailable", detail);
    }
}
