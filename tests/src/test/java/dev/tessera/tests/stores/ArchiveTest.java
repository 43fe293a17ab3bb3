package dev.tessera.tests.stores;

import static dev.tessera.tests.harness.Patience.throughOutages;
import static dev.tessera.tests.stores.StoreClient.gold;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.events.EventBus;
import dev.tessera.infra.process.Child;
import dev.tessera.infra.process.Command;
import dev.tessera.infra.process.Signal;
import dev.tessera.infra.process.StopRule;
import dev.tessera.infra.process.StopStage;
import dev.tessera.infra.process.Workspace;
import dev.tessera.protocol.Ids;
import dev.tessera.protocol.events.CharacterPurged;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.tests.harness.TestService;
import dev.tessera.world.WorldService;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;

/** World alone, between a Redis of its own and the archive. */
@Tag("apart")
@Tag("slow")
class ArchiveTest {
    private static final long PURSE = Ids.thing(1, 1);
    private static final long CHEST = Ids.thing(1, 2);

    @TempDir
    Path folder;

    private RedisServers servers;
    private RedisServers.Server redis;
    private Map<String, String> settings;
    private StoreClient store;
    private Books books;

    @BeforeEach
    void start() {
        servers = new RedisServers(folder.resolve("redis"));
        settings = Stage.settingsFor(servers.startSingle());
        redis = servers.primary();
        store = new StoreClient(1, settings);
        books = new Books(settings, store);
    }

    @AfterEach
    void stop() {
        store.close();
        servers.close();
    }

    @Test
    void aConsumerKilledInAStreamOfCommitsIsReplacedWithoutKafkasUsualWaitAndNothingIsArchivedTwice() {
        try (Workspace workspace = Workspace.open(folder.resolve("world"), line -> {})) {
            Child first = worldProcess(workspace);
            try {
                first.start();
                awaitGenerationAfter(0);
                try (Traffic traffic = new Traffic(store)) {
                    throughOutages("the archive is at work").until(() -> archived() > 100);
                    first.signal(Signal.KILL);
                    traffic.awaitProgress();
                    long stoppedAt = archived();
                    withWorld(() -> {
                        throughOutages("the archive goes on")
                                .atMost(Duration.ofSeconds(20))
                                .until(() -> archived() > stoppedAt);
                        traffic.assertNothingLostOrDoubled(books);
                    });
                }
            } finally {
                first.stop();
            }
        }
    }

    @Test
    void aRedisThatComesBackWithOlderDataIsMadeEqualToTheArchive() {
        withWorld(() -> {
            store.confirm(gold(PURSE, 10));
            books.awaitBalanced();
            restartRedis(() -> copy(redis.folder, folder.resolve("backup")));
            String later = store.confirm(gold(PURSE, -4), gold(CHEST, 4));
            assertThat(store.status().generation())
                    .as("after a restart that lost nothing")
                    .isOne();
            books.awaitBalanced();

            restartRedis(() -> copy(folder.resolve("backup"), redis.folder));

            long rebuilt = awaitGenerationAfter(1);
            assertThat(store.move(later, gold(PURSE, -4), gold(CHEST, 4)).getStatus())
                    .isEqualTo(CommitResult.Status.REPEATED);
            assertThat(List.of(store.goldOf(PURSE), store.goldOf(CHEST))).containsExactly(6L, 4L);

            // A server that does not sync each write cannot vouch for itself, even if it seems whole.
            store.confirm(gold(PURSE, 1));
            redis.kill();
            redis.configure("appendfsync everysec");
            redis.start();
            awaitGenerationAfter(rebuilt);
            assertThat(store.goldOf(PURSE)).isEqualTo(7);
            books.awaitBalanced();
        });
    }

    @Test
    void dataThatReturnsAfterTheRealmWasRebuiltWithoutItDoublesNothing() {
        withWorld(() -> {
            store.confirm(gold(PURSE, 10));
            books.awaitBalanced();
        });
        store.confirm(gold(PURSE, -10), gold(CHEST, 10));
        restartRedis(() -> copy(redis.folder, folder.resolve("mislaid")));
        redis.call("FLUSHALL");

        withWorld(() -> {
            long rebuilt = awaitGenerationAfter(1);
            assertThat(store.goldOf(PURSE))
                    .as("without the move that was never archived")
                    .isEqualTo(10);
            store.confirm(gold(PURSE, 1));
            books.awaitBalanced();

            restartRedis(() -> copy(folder.resolve("mislaid"), redis.folder));

            awaitGenerationAfter(rebuilt);
            assertThat(List.of(store.goldOf(PURSE), store.goldOf(CHEST))).containsExactly(11L, 0L);
        });
    }

    @Test
    void olderDataBringsBackNeitherSpentGoldNorAPurgedCharacter() {
        long spender = Ids.character(1, 1);
        long purged = Ids.character(1, 2);
        try (TestService world = TestService.start(WorldService.class, "world", settings)) {
            awaitGenerationAfter(0);
            store.admit(spender);
            store.admit(purged);
            store.confirm(gold(spender, 10), gold(purged, 10));
            books.awaitBalanced();
            restartRedis(() -> copy(redis.folder, folder.resolve("backup")));
            store.confirm(gold(spender, -4));
            world.bean(EventBus.class)
                    .publishAndWait(List.of(ClusterEvent.newBuilder()
                            .setRealm(1)
                            .setCharacterPurged(CharacterPurged.newBuilder().setCharacter(purged))
                            .build()));
            books.awaitPurged(purged);

            restartRedis(() -> copy(folder.resolve("backup"), redis.folder));

            awaitGenerationAfter(1);
            assertThat(store.goldOf(spender)).isEqualTo(6);
            throughOutages("the character is gone again").until(() -> !store.holds(purged));
            assertThat(books.number("select sum(amount) from world.ledger_leg")).isEqualTo(6);
        }
    }

    private void withWorld(Runnable steps) {
        TestService world = TestService.start(WorldService.class, "world", settings);
        try (world) {
            steps.run();
        }
    }

    private Child worldProcess(Workspace workspace) {
        Map<String, String> variables = new HashMap<>(settings);
        variables.put("TESSERA_CLUSTER_SECRET", TestService.CLUSTER_SECRET);
        List.of("HTTP", "GRPC", "MANAGEMENT")
                .forEach(port -> variables.put(
                        "TESSERA_" + port + "_PORT", "" + workspace.ports().free()));
        List<String> words = new ArrayList<>(Command.QUICK_JVM);
        words.add(WorldService.class.getName());
        return new Child(
                "world",
                Command.java(workspace.installation(), "world-service", words, variables),
                new StopRule(StopStage.STORES, Signal.KILL),
                workspace);
    }

    private long awaitGenerationAfter(long generation) {
        return throughOutages("a later generation is open")
                .until(store::status, status -> status.generation() > generation && !status.paused())
                .generation();
    }

    private long archived() {
        return books.number("select sequence from world.realm");
    }

    private void restartRedis(Runnable meanwhile) {
        redis.kill();
        meanwhile.run();
        redis.start();
    }

    private static void copy(Path from, Path to) {
        try {
            FileSystemUtils.deleteRecursively(to);
            FileSystemUtils.copyRecursively(from, to);
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }
}
