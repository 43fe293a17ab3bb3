package dev.tessera.infra.watch;

import dev.tessera.infra.cluster.Cluster;
import dev.tessera.infra.cluster.Replica;
import dev.tessera.infra.cluster.Service;
import dev.tessera.infra.machine.StartFailure;
import dev.tessera.node.game.BadFilesException;
import dev.tessera.node.game.GameFiles;
import dev.tessera.node.rpc.Peers;
import dev.tessera.node.rpc.RpcRules;
import dev.tessera.node.rpc.TlsSettings;
import dev.tessera.protocol.updates.OfferReply;
import dev.tessera.protocol.updates.OfferRequest;
import dev.tessera.protocol.updates.UpdatesGrpc;
import dev.tessera.simulation.content.ContentException;
import dev.tessera.simulation.folder.GameFolder;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.micrometer.observation.ObservationRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.StandardEnvironment;

/** Offers a game's folder to a running cluster, and says what came of it. Blocking; for one thread. */
public final class FolderUpdates implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final long DEADLINE_MINUTES = 10;

    private final Cluster cluster;
    private final Path folder;
    private final boolean force;
    private final Consumer<String> out;
    private final Peers peers;

    /** The folder's version at the last offer, if world said that it took it. */
    private String taken = "";

    /** @param force versions are taken even if they do not fit what is stored */
    public FolderUpdates(Cluster cluster, Path folder, boolean force, Consumer<String> out) {
        this.cluster = cluster;
        this.folder = folder.toAbsolutePath().normalize();
        this.force = force;
        this.out = out;
        Binder settings = Binder.get(new StandardEnvironment());
        String secret = settings.bind("tessera.cluster-secret", String.class).orElse("");
        peers = new Peers(new RpcRules(
                secret.isBlank() ? cluster.data().secret("cluster-secret") : secret,
                "",
                settings.bindOrCreate("tessera.tls", TlsSettings.class),
                new SimpleMeterRegistry(),
                ObservationRegistry.NOOP));
    }

    /**
     * The data folder remembers the version that ran last, and the game's folder may differ from it.
     *
     * @param watching the folder counts above a game master's choice, and a refusal can be mended while the cluster runs
     * @throws StartFailure if the folder's game is refused, and it is not being watched
     */
    public void atStart(boolean watching) {
        GameFiles files = read();
        OfferReply reply = offer(files, !watching && !force);
        if (reply.getRefusal().isEmpty()) {
            if (!reply.getVersion().equals(files.version())) {
                out.accept("The game is version " + reply.getVersion() + ", which " + reply.getChosenBy()
                        + " chose, and not the one in " + folder + ". To run that, add --watch or --force-game");
            } else if (reply.getChanged()) {
                tell(files, reply);
            }
        } else if (watching) {
            tell(files, reply);
        } else {
            throw new StartFailure("The game in " + folder + " cannot replace the one stored in "
                    + cluster.data().root()
                    + ". " + reply.getRefusal()
                    + (reply.getForcible()
                            ? " Add --force-game to run it anyway, or start afresh with another --data."
                            : ""));
        }
    }

    /** Never throws for what the folder holds, nor for a cluster that does not answer. */
    void update() {
        try {
            GameFiles files = read();
            if (files.version().equals(taken)) {
                // A build rewrites the jar, and that must not undo a roll-back.
                out.accept("The folder still holds version " + taken);
            } else {
                tell(files, offer(files, false));
            }
        } catch (StartFailure e) {
            out.accept("Not updated: " + e.getMessage());
        }
    }

    Path folder() {
        return folder;
    }

    private void tell(GameFiles files, OfferReply reply) {
        if (!reply.getRefusal().isEmpty()) {
            out.accept("Refused version " + files.version() + "; " + reply.getVersion() + " runs on:\n"
                    + reply.getRefusal().indent(2).stripTrailing()
                    + (reply.getForcible() ? "\n  With --force-game, such a version is taken anyway." : ""));
        } else if (reply.getChanged()) {
            out.accept("Updated to version " + reply.getVersion());
            reply.getOverriddenList().forEach(fault -> out.accept("  Forced: " + fault));
        } else {
            out.accept("Version " + reply.getVersion() + " runs already");
        }
    }

    private GameFiles read() {
        try {
            return GameFiles.read(GameFolder.rulesJar(folder), folder.resolve("content"));
        } catch (BadFilesException | ContentException e) {
            throw new StartFailure(String.valueOf(e.getMessage()), e);
        }
    }

    private OfferReply offer(GameFiles files, boolean yields) {
        OfferRequest.Builder offer = OfferRequest.newBuilder()
                .setVersion(files.version())
                .setForce(force)
                .setYields(yields);
        try {
            offer.setZip(files.archive());
        } catch (BadFilesException e) {
            throw new StartFailure(String.valueOf(e.getMessage()), e);
        }
        // World may apply an offer whose answer is lost.
        taken = "";
        List<Replica> worlds = cluster.replicas(Service.WORLD);
        long endNanos = System.nanoTime() + PATIENCE.toNanos();
        for (int attempt = 0; ; attempt++) {
            try {
                OfferReply reply = UpdatesGrpc.newBlockingStub(peers.channel(
                                worlds.get(attempt % worlds.size()).grpcAddress()))
                        .withDeadlineAfter(DEADLINE_MINUTES, TimeUnit.MINUTES)
                        .offer(offer.build());
                taken = reply.getRefusal().isEmpty() ? files.version() : "";
                return reply;
            } catch (StatusRuntimeException e) {
                // After any other failure, the version may have killed the zone that tried it.
                if (e.getStatus().getCode() != Status.Code.UNAVAILABLE || System.nanoTime() - endNanos > 0) {
                    throw new StartFailure(
                            "World could not try the game: " + e.getStatus().getDescription(), e);
                }
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
            }
        }
    }

    @Override
    public void close() {
        peers.close();
    }
}
