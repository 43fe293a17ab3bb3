package dev.tessera.tests.stores;

import static dev.tessera.tests.harness.Patience.throughOutages;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.infra.process.Signal;
import dev.tessera.protocol.Ids;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.tests.harness.TestPlayer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Clusters are started as the launcher starts them, so these also show that it takes both URL forms. */
@Tag("apart")
@Tag("slow")
class FailoverTest {
    private static final Map<String, String> ONE_REPLICA = Map.of("TESSERA_REDIS_WAIT_REPLICAS", "1");

    @TempDir
    Path folder;

    @Test
    void underSentinelACommitWaitsForAReplicaAndAFailoverLosesNothingConfirmed() {
        try (RedisServers redis = new RedisServers(folder.resolve("redis"));
                Stage stage = Stage.small(folder.resolve("cluster"), redis.startSentinel(), ONE_REPLICA)) {
            playThroughFailover(redis, stage);
        }
    }

    @Test
    void onRedisClusterACommitWaitsForAReplicaAndAFailoverLosesNothingConfirmed() {
        try (RedisServers redis = new RedisServers(folder.resolve("redis"));
                Stage stage = Stage.small(folder.resolve("cluster"), redis.startCluster(), ONE_REPLICA)) {
            playThroughFailover(redis, stage);
        }
    }

    private static void playThroughFailover(RedisServers redis, Stage stage) {
        TestPlayer giver = stage.enter(10);
        TestPlayer taker = stage.enter(0);
        Stage.giveWhenPossible(giver, taker);
        giveWhileReplicasAreFrozen(redis, stage, giver, taker);

        long generation = stage.store.status().generation();
        try (Traffic traffic = new Traffic(stage.store)) {
            traffic.awaitProgress();
            redis.primary().kill();
            throughOutages("the realm is open again")
                    .until(() -> stage.store.status().generation() > generation);
            Stage.giveWhenPossible(giver, taker);
            traffic.awaitProgress();
            traffic.assertNothingLostOrDoubled(stage.books);
        }
        Stage.assertStillConnected(giver, taker);
        assertThat(giver.gold()).isEqualTo(7);
        // From another process, so only pub/sub can bring it this soon.
        stage.store.confirm(StoreClient.gold(taker.id().value(), 100));
        throughOutages("a grant reaches the player")
                .atMost(Duration.ofSeconds(10))
                .until(() -> taker.gold() == 103);
    }

    private static void giveWhileReplicasAreFrozen(
            RedisServers redis, Stage stage, TestPlayer giver, TestPlayer taker) {
        List<RedisServers.Server> replicas = redis.replicas();
        CompletableFuture<JsonNode> gift;
        replicas.forEach(replica -> replica.process.signal(Signal.STOP));
        try {
            gift = giver.player().request("give", Map.of("to", taker.id(), "gold", 1));
            throughOutages("the primary has the gift")
                    .until(() -> "2"
                            .equals(stage.store
                                    .hashes()
                                    .get(stage.store.keys.holder(taker.id().value()), "a:gold")));
            throughOutages("nobody hears of it")
                    .during(Duration.ofSeconds(3))
                    .until(() -> !gift.isDone() && taker.gold() == 1);
            assertThat(stage.store
                            .move("unconfirmed", StoreClient.gold(Ids.thing(1, 1L << 38), 1))
                            .getStatus())
                    .isEqualTo(CommitResult.Status.UNKNOWN);
        } finally {
            replicas.forEach(replica -> replica.process.signal(Signal.CONT));
        }
        TestPlayer.join(gift);
        redis.awaitReplicas(2);
    }
}
