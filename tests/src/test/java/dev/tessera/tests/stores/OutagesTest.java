package dev.tessera.tests.stores;

import static dev.tessera.tests.harness.Patience.throughOutages;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.tessera.client.RefusedException;
import dev.tessera.infra.cluster.Service;
import dev.tessera.infra.process.Child;
import dev.tessera.infra.process.Signal;
import dev.tessera.store.outbox.Outbox;
import dev.tessera.store.placement.Placement;
import dev.tessera.store.placement.Placements;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.tests.harness.Wildwood;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Each store goes away and comes back under the same services, while three players play. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("apart")
@Tag("slow")
class OutagesTest {
    private static final long GOLD = 100;

    private Stage stage;
    private TestPlayer giver;
    private TestPlayer taker;
    private TestPlayer hunter;
    private Map<Long, Placement> placements;

    @BeforeAll
    void start(@TempDir Path folder) {
        stage = new Stage(folder, plan -> {}, Map.of());
    }

    @BeforeEach
    void enter() {
        giver = stage.enter(GOLD);
        taker = stage.enter(0);
        hunter = stage.enter(0);
        giver.awaitSeeing(taker.id());
        placements = placements();
    }

    @AfterEach
    void leave() {
        stage.dismissPlayers();
    }

    @AfterAll
    void stop() {
        stage.close();
    }

    @Test
    void withoutRedisPlayGoesOnAndCommitsFailRetryablyUntilItIsBack() {
        try (Traffic traffic = new Traffic(stage.store)) {
            traffic.awaitProgress();
            without("redis", this::playWithoutRedis);
            Stage.giveWhenPossible(giver, taker);
            traffic.awaitProgress();
            traffic.assertNothingLostOrDoubled(stage.books);
        }
        assertUndisturbed(1);
    }

    @Test
    void aFreezeOfRedisForTwentySecondsMovesNoCellAndTheCommitThatItCaughtAppliesOnce() {
        Child redis = stage.cluster.process("redis");
        Instant thaw = Instant.now().plusSeconds(20);
        CompletableFuture<JsonNode> caught;
        redis.signal(Signal.STOP);
        try {
            caught = giver.player().request("give", Map.of("to", taker.id(), "gold", 1));
            playWithoutRedis();
            throughOutages("the freeze is over").until(() -> Instant.now().isAfter(thaw));
            Stage.assertStillConnected(giver, taker, hunter);
            assertThat(caught).isNotDone();
        } finally {
            redis.signal(Signal.CONT);
        }
        TestPlayer.join(caught);
        Stage.giveWhenPossible(giver, taker);
        throughOutages("no cell moves once world looks again")
                .during(Duration.ofSeconds(4))
                .until(this::placements, placements::equals);
        stage.books.awaitBalanced();
        assertUndisturbed(2);
    }

    @Test
    void withoutKafkaPortalsWaitAndCommitsAndBansGoOn() {
        TestPlayer cheat = stage.enter(0);
        TestPlayer traveller = stage.enter(0);
        without("kafka", () -> {
            traveller.walkTo(traveller.player().view().map().portals().get(0).position());
            playWithCommits();
            traveller.awaitEvent("transfer.failed");
            GameMaster.of(stage.cluster)
                    .post("/players/" + cheat.id() + "/ban", Map.of("reason", "cheating"))
                    .is(200);
            throughOutages("a ban closes the socket")
                    .atMost(Duration.ofSeconds(1))
                    .until(() -> cheat.player().endedBy().isPresent());
            assertThat(traveller.map()).isEqualTo("meadow");
        });
        traveller.awaitMap("cavern");
        stage.books.awaitBalanced();
        assertUndisturbed(1);
    }

    @Test
    void withoutPostgresCommitsGoOnAndAreArchivedAfterwards() {
        try (Traffic traffic = new Traffic(stage.store)) {
            traffic.awaitProgress();
            without("postgres", this::playWithCommits);
            traffic.assertNothingLostOrDoubled(stage.books);
        }
        assertUndisturbed(1);
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void playGoesOnWithoutLoginSocialAndWorld() {
        List.of("login", "social", "world")
                .forEach(name -> stage.cluster.member(name).stop());
        playWithCommits();
        assertUndisturbed(1);
    }

    private void without(String store, Runnable play) {
        Child process = stage.cluster.process(store);
        List<ProcessHandle> helpers =
                ProcessHandle.of(process.pid()).orElseThrow().descendants().toList();
        process.holdRestart();
        process.signal(Signal.KILL);
        try {
            throughOutages(store + " is dead").until(() -> !process.isAlive());
            helpers.forEach(Signal.KILL::send);
            play.run();
            assertThat(Service.values())
                    .flatExtracting(stage.cluster::replicas)
                    .allMatch(replica -> replica.isHealthy("liveness") && replica.isReady(), "passes its probes");
        } finally {
            process.allowRestart();
        }
    }

    private void playWithoutRedis() {
        Wildwood.killNearestWolf(hunter);
        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(() -> Stage.give(giver, taker))
                .matches(refusal -> refusal.retryable() && refusal.code().equals("store_unavailable"));
        Stage.assertStillConnected(giver, taker, hunter);
    }

    private void playWithCommits() {
        long loot = Wildwood.pickUp(hunter, Wildwood.killNearestWolf(hunter));
        assertThat(hunter.gold()).isPositive().isEqualTo(loot);
        Stage.give(giver, taker);
        assertThat(stage.store.bean(Outbox.class).size(1))
                .as("entries waiting for the archive")
                .isGreaterThanOrEqualTo(2);
    }

    private void assertUndisturbed(long given) {
        Stage.assertStillConnected(giver, taker, hunter);
        assertThat(giver.gold()).isEqualTo(GOLD - given);
        assertThat(stage.store.goldOf(taker.id().value())).isEqualTo(given);
        assertThat(placements()).isEqualTo(placements);
        assertThat(stage.store.status().generation()).isOne();
    }

    private Map<Long, Placement> placements() {
        return stage.store.bean(Placements.class).all(1).join();
    }
}
