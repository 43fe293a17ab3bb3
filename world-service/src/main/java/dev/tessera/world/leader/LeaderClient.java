package dev.tessera.world.leader;

import dev.tessera.node.http.Problem;
import dev.tessera.node.rpc.Peers;
import dev.tessera.protocol.world.WorldGrpc;
import dev.tessera.store.leader.Leadership;
import java.util.concurrent.TimeUnit;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** How any replica, the leader too, asks the leader. Blocking; thread-safe. */
@Component
public final class LeaderClient {
    private static final long DEADLINE_SECONDS = 5;

    private final Leadership leadership;
    private final Peers peers;

    LeaderClient(Leadership leadership, Peers peers) {
        this.leadership = leadership;
        this.peers = peers;
    }

    /** For one call. */
    public WorldGrpc.WorldBlockingStub stub() {
        String address = leadership
                .address()
                .join()
                .orElseThrow(
                        () -> new Problem(HttpStatus.SERVICE_UNAVAILABLE, "unavailable", "World has no leader yet."));
        return WorldGrpc.newBlockingStub(peers.channel(address)).withDeadlineAfter(DEADLINE_SECONDS, TimeUnit.SECONDS);
    }
}
