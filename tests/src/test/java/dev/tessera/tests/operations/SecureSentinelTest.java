package dev.tessera.tests.operations;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.infra.machine.Ports;
import dev.tessera.infra.machine.Waiting;
import dev.tessera.infra.process.Child;
import dev.tessera.infra.process.Command;
import dev.tessera.infra.process.Signal;
import dev.tessera.infra.process.StopRule;
import dev.tessera.infra.process.StopStage;
import dev.tessera.infra.process.Workspace;
import dev.tessera.node.rpc.TlsSettings;
import dev.tessera.store.redis.RedisSettings;
import dev.tessera.tests.harness.Cleanup;
import dev.tessera.tests.harness.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.redisson.Redisson;
import org.redisson.api.RedissonClient;

/** Redis as the chart's production values have it: Sentinel, a user, and TLS by a certificate with a name and no address. */
@Tag("apart")
class SecureSentinelTest {
    private static final String PASSWORD = UUID.randomUUID().toString();

    private final Cleanup cleanup = new Cleanup();
    private Workspace workspace;
    private TlsSettings tls;

    @AfterEach
    void stop() {
        cleanup.close();
    }

    @Test
    void aServiceFollowsAFailover(@TempDir Path folder) throws IOException {
        workspace = Workspace.open(folder.resolve("data"), line -> {});
        cleanup.add(workspace::close);
        tls = Authority.in(folder.resolve("authority")).issue("redis", "DNS:localhost", 2);
        int primaryPort = workspace.ports().free();
        int replicaPort = workspace.ports().free();
        int sentinelPort = workspace.ports().free();
        String data = """
                repl-diskless-sync-delay 0
                masteruser game
                masterauth %s
                replica-announce-ip localhost
                """.formatted(PASSWORD);
        Child primary = start(primaryPort, data);
        start(replicaPort, data + "replicaof localhost " + primaryPort);
        // A sentinel looks for replicas as it starts, and then only every 10 s.
        await().atMost(Waiting.START_LIMIT)
                .until(() -> Files.exists(conf(replicaPort).resolveSibling("dump.rdb")));
        start(sentinelPort, """
                sentinel resolve-hostnames yes
                sentinel announce-hostnames yes
                sentinel monitor realms localhost %d 1
                sentinel auth-user realms game
                sentinel auth-pass realms %s
                sentinel down-after-milliseconds realms 1000
                """.formatted(primaryPort, PASSWORD), "--sentinel");

        RedissonClient service = connect("rediss+sentinel://localhost:" + sentinelPort + "/realms");
        assertThat(service.getAtomicLong("before").incrementAndGet()).isOne();
        await().atMost(Waiting.START_LIMIT)
                .until(() -> Files.readString(conf(sentinelPort)).contains("known-replica"));
        primary.stop();

        await().ignoreExceptions().until(() -> service.getAtomicLong("after").incrementAndGet() > 0);
    }

    private RedissonClient connect(String url) {
        RedissonClient client = Redisson.create(new RedisSettings(url, "game", PASSWORD, tls.ca(), 0, 1).toRedisson());
        cleanup.add(client::shutdown);
        return client;
    }

    private Path conf(int port) {
        return workspace.data().folder("redis-" + port).resolve("redis.conf");
    }

    private Child start(int port, String settings, String... flags) throws IOException {
        Files.writeString(conf(port), """
                bind %s
                dir "%s"
                port 0
                tls-port %d
                tls-cert-file "%s"
                tls-key-file "%s"
                tls-ca-cert-file "%s"
                tls-auth-clients no
                tls-replication yes
                user default off
                user game on >%s ~* &* +@all
                %s
                """.formatted(
                        Ports.LOOPBACK,
                        conf(port).getParent(),
                        port,
                        tls.certificate(),
                        tls.key(),
                        tls.ca(),
                        PASSWORD,
                        settings));
        List<String> words = new ArrayList<>(
                List.of(Tools.require("redis-server").toString(), conf(port).toString()));
        words.addAll(List.of(flags));
        Child server = new Child(
                "redis-" + port,
                new Command(words, Map.of("LC_ALL", "C")),
                new StopRule(StopStage.STORES, Signal.KILL),
                workspace);
        server.start();
        cleanup.add(server::stop);
        await().atMost(Waiting.START_LIMIT).until(() -> Ports.accepts(Ports.LOOPBACK, port));
        return server;
    }
}
