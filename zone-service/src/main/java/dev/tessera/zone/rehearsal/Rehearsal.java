package dev.tessera.zone.rehearsal;

import dev.tessera.node.NodeSettings;
import dev.tessera.node.rpc.Peers;
import dev.tessera.protocol.link.Attach;
import dev.tessera.protocol.link.Command;
import dev.tessera.protocol.link.Upstream;
import dev.tessera.protocol.link.ZoneGrpc;
import dev.tessera.zone.game.LoadedGame;
import io.grpc.StatusException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Runs once what taking over a cell runs. A fresh JVM would otherwise load and compile all that while the cell's players
 * wait, which turns a move of a few ticks into seconds.
 */
@Component
public record Rehearsal(LoadedGame game, NodeSettings node, Peers peers) {
    private static final Logger LOG = LoggerFactory.getLogger(Rehearsal.class);
    private static final long CALL_SECONDS = 2;

    /** Call it once the gRPC port is open. It stores nothing, and runs none of the game's handlers. */
    public void run() {
        new MockCell(game.atlas()).play();
        try {
            callSelf();
        } catch (StatusException | TimeoutException e) {
            LOG.info("This zone cannot reach itself at {}: {}", node.grpcAddress(), e.toString());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            peers.forget(node.grpcAddress());
        }
    }

    /** No cell has the fence 0, so the attachment is turned away. */
    private void callSelf() throws StatusException, InterruptedException, TimeoutException {
        var link = ZoneGrpc.newBlockingV2Stub(peers.channel(node.grpcAddress())).link();
        Command attach =
                Command.newBuilder().setAttach(Attach.getDefaultInstance()).build();
        link.write(Upstream.newBuilder().addCommands(attach).build(), CALL_SECONDS, TimeUnit.SECONDS);
        link.read(CALL_SECONDS, TimeUnit.SECONDS);
    }
}
