package dev.tessera.tests.stores;

import static dev.tessera.tests.harness.Patience.throughOutages;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tessera.infra.machine.Ports;
import dev.tessera.infra.process.Child;
import dev.tessera.infra.process.Command;
import dev.tessera.infra.process.Signal;
import dev.tessera.infra.process.StopRule;
import dev.tessera.infra.process.StopStage;
import dev.tessera.infra.process.Workspace;
import dev.tessera.tests.harness.Tools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Real Redis servers on loopback, behind a password: one alone, a group under Sentinel, or a Redis Cluster. */
final class RedisServers implements AutoCloseable {
    private static final String PRIMARY_NAME = "realms";
    private static final String DATA = """
            appendonly yes
            appendfsync always
            save ""
            repl-diskless-sync-delay 0
            """;

    /** It stays down once it is killed, until {@link #start}. */
    final class Server {
        final int port = workspace.ports().free();
        final Path folder = workspace.data().folder("redis-" + port);
        final Child process;

        Server(String settings, String... flags) {
            Path file = folder.resolve("redis.conf");
            String common =
                    "bind %s\nport %s\ndir \"%s\"\nrequirepass %s\n".formatted(Ports.LOOPBACK, port, folder, password);
            workspace.data().write(file, common + settings);
            List<String> words = new ArrayList<>(List.of(program.toString(), file.toString()));
            words.addAll(List.of(flags));
            process = new Child(
                    "redis-" + port,
                    new Command(words, Map.of("LC_ALL", "C")),
                    new StopRule(StopStage.STORES, Signal.KILL),
                    workspace);
            all.add(this);
            start();
        }

        void start() {
            process.start();
            throughOutages("Redis answers").until(() -> call("PING").equals("PONG"));
        }

        /** Takes effect at the next start. */
        void configure(String line) {
            try {
                Files.writeString(folder.resolve("redis.conf"), line + "\n", StandardOpenOption.APPEND);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        void kill() {
            process.signal(Signal.KILL);
            throughOutages("Redis is dead").until(() -> !process.isAlive());
        }

        String call(Object... words) {
            List<String> command = new ArrayList<>(List.of(client.toString(), "-h", Ports.LOOPBACK, "-p", "" + port));
            Stream.of(words).map(Object::toString).forEach(command::add);
            ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
            builder.environment().put("REDISCLI_AUTH", password);
            try {
                return new String(builder.start().getInputStream().readAllBytes(), UTF_8).strip();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private final Path program = Tools.require("redis-server");
    private final Path client = Tools.require("redis-cli");
    private final String password = UUID.randomUUID().toString();
    private final List<Server> all = new ArrayList<>();
    private final List<Server> sentinels = new ArrayList<>();
    private final Workspace workspace;

    /** Those that hold, or may come to hold, realm 1. The first begins as the primary. */
    private final List<Server> group = new ArrayList<>();

    RedisServers(Path folder) {
        workspace = Workspace.open(folder, System.out::println);
    }

    /** Returns its URL. */
    String startSingle() {
        group.add(new Server(DATA));
        return urlThrough(group.get(0).port);
    }

    String urlThrough(int port) {
        return "redis://:" + password + "@" + Ports.LOOPBACK + ":" + port;
    }

    /** A primary, two replicas and three sentinels. Returns their URL. */
    String startSentinel() {
        String data = DATA + "masterauth " + password + "\n";
        group.add(new Server(data));
        int primary = group.get(0).port;
        for (int i = 0; i < 2; i++) {
            group.add(new Server(data + "replicaof " + Ports.LOOPBACK + " " + primary + "\n"));
        }
        awaitReplicas(2);
        for (int i = 0; i < 3; i++) {
            sentinels.add(new Server("""
                    sentinel monitor %1$s %2$s %3$s 2
                    sentinel auth-pass %1$s %4$s
                    sentinel down-after-milliseconds %1$s 2000
                    sentinel failover-timeout %1$s 5000
                    """.formatted(PRIMARY_NAME, Ports.LOOPBACK, primary, password), "--sentinel"));
        }
        throughOutages("the sentinels know everyone")
                .until(() -> sentinels.stream()
                        .allMatch(sentinel -> sentinel.call("INFO", "sentinel").contains("slaves=2,sentinels=3")));
        return url("sentinel", sentinels) + "/" + PRIMARY_NAME;
    }

    /** Three primaries, and two replicas of the one that has realm 1. Returns their URL. */
    String startCluster() {
        for (int i = 0; i < 5; i++) {
            new Server(DATA
                    + "masterauth %s\ncluster-enabled yes\ncluster-node-timeout 2000\ncluster-allow-replica-migration no\ncluster-port %s\n"
                            .formatted(password, workspace.ports().free()));
        }
        // Realm 1 hashes to slot 9842.
        all.get(0).call("CLUSTER", "ADDSLOTSRANGE", 5461, 10_922);
        all.get(3).call("CLUSTER", "ADDSLOTSRANGE", 0, 5460);
        all.get(4).call("CLUSTER", "ADDSLOTSRANGE", 10_923, 16_383);
        String bus = all.get(0)
                .call("CONFIG", "GET", "cluster-port")
                .lines()
                .toList()
                .get(1);
        all.stream().skip(1).forEach(server -> server.call("CLUSTER", "MEET", Ports.LOOPBACK, all.get(0).port, bus));
        group.addAll(all.subList(0, 3));
        String primary = group.get(0).call("CLUSTER", "MYID");
        for (Server replica : group.subList(1, 3)) {
            throughOutages("a node becomes a replica")
                    .until(() -> replica.call("CLUSTER", "REPLICATE", primary).equals("OK"));
        }
        awaitReplicas(2);
        throughOutages("all nodes agree")
                .until(() -> all.stream()
                        .allMatch(server -> server.call("CLUSTER", "INFO").contains("cluster_state:ok")
                                && server.call("CLUSTER", "REPLICAS", primary)
                                                .lines()
                                                .count()
                                        == 2));
        return url("cluster", all);
    }

    Server primary() {
        return group.stream()
                .filter(server ->
                        server.process.isAlive() && server.call("ROLE").startsWith("master"))
                .findFirst()
                .orElseThrow();
    }

    List<Server> replicas() {
        Server primary = primary();
        return group.stream()
                .filter(server -> !server.equals(primary) && server.process.isAlive())
                .toList();
    }

    void awaitReplicas(int count) {
        throughOutages("the replicas are in step")
                .until(() -> primary()
                                .call("INFO", "replication")
                                .lines()
                                .filter(line -> line.contains("state=online"))
                                .count()
                        == count);
    }

    private String url(String layout, List<Server> servers) {
        return servers.stream()
                .map(server -> Ports.LOOPBACK + ":" + server.port)
                .collect(Collectors.joining(",", "redis+" + layout + "://:" + password + "@", ""));
    }

    @Override
    public void close() {
        all.forEach(server -> server.process.stop());
        workspace.close();
    }
}
