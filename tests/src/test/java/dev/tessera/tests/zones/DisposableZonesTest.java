package dev.tessera.tests.zones;

import static dev.tessera.tests.harness.Patience.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.client.Entity;
import dev.tessera.client.Player;
import dev.tessera.game.Point;
import dev.tessera.infra.cluster.Cluster;
import dev.tessera.infra.cluster.Service;
import dev.tessera.infra.process.Child;
import dev.tessera.infra.process.Signal;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.tests.harness.Wildwood;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Real processes are killed, frozen and drained under one player, who must never notice more than a pause. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("apart")
class DisposableZonesTest {
    private final TestCluster servers =
            TestCluster.start(plan -> plan.processes(true).replicas(Service.WORLD, 2));
    private final Cluster cluster = servers.cluster();
    private final GameMaster anyWorld = GameMaster.of(cluster);
    private final TestPlayer al = TestPlayer.enter(cluster.url());
    private GameMaster gm = anyWorld;

    /** Restarted zones take their share without being told. */
    @BeforeEach
    void startWithOneMapOnEachZone() {
        awaitOneMapOnEachZone();
        gm.post("/players/" + al.id() + "/teleport", Map.of("map", "meadow", "x", 48, "y", 36));
        patiently()
                .ignoreExceptions()
                .until(() -> al.map().equals("meadow") && al.position().equals(new Point(48, 36)));
    }

    @AfterEach
    void theSocketStayedOpen() {
        assertThat(al.player().reconnects()).isZero();
    }

    @AfterAll
    void stop() {
        al.close();
        servers.close();
    }

    @Test
    void lootTakenJustBeforeItsZoneIsKilledIsPaidOnce() {
        long before = al.gold();
        Entity coins = Wildwood.killNearestWolf(al);
        Child zone = zoneOfMeadow();
        long loot = Wildwood.pickUp(al, coins);
        zone.signal(Signal.KILL);

        assertThat(al.gold()).isEqualTo(before + loot);
        awaitSnapshots();
        assertThat(al.player().request(Wildwood.PickUp.of(coins)))
                .failsWithin(Duration.ofSeconds(30))
                .withThrowableThat()
                .withMessageMatching(".*(not_found|already_paid).*");
        assertThat(al.gold()).isEqualTo(before + loot);
    }

    @Test
    void aFrozenZoneLosesItsCellAndWhenItWakesItUndoesNothing() {
        Child zone = zoneOfMeadow();
        long pid = zone.pid();
        zone.signal(Signal.STOP);
        try {
            long potions = al.count("potion");
            al.request("drink");
            al.walkTo(42, 38);
            zone.signal(Signal.CONT);
            awaitOneMapOnEachZone();

            assertThat(zone.pid()).as("it rejoined without a restart").isEqualTo(pid);
            assertThat(al.count("potion")).isEqualTo(potions - 1);
            patiently()
                    .ignoreExceptions()
                    .untilAsserted(() ->
                            assertThat(gm.player(al.id()).get("x").asDouble()).isBetween(41.5, 42.5));
        } finally {
            zone.signal(Signal.CONT);
        }
    }

    @Test
    void withNoZoneLeftAPlayerIsToldToWaitAndGoesOnWhenOneStarts() {
        List<Child> zones = List.of(cluster.process("zone-1"), cluster.process("zone-2"));
        Point before = al.position();
        zones.forEach(Child::holdRestart);
        try {
            zones.forEach(zone -> zone.signal(Signal.TERM));
            al.awaitState(Player.State.WAITING);
            var pending = al.player().request("wallet.get");
            zones.get(0).allowRestart();

            al.awaitState(Player.State.PLAYING);
            assertThat(pending).succeedsWithin(Duration.ofSeconds(30));
            assertThat(al.position()).isEqualTo(before);
        } finally {
            zones.forEach(Child::allowRestart);
        }
    }

    @Test
    void theLeaderCanDieInTheMiddleOfADrainAndATransfer() {
        Child zone = zoneOfMeadow();
        long pid = zone.pid();
        int leader = leaderIndex();
        gm = new GameMaster(cluster.replicas(Service.WORLD).get(1 - leader).httpUrl(), anyWorld.token());
        Child world =
                cluster.process(cluster.replicas(Service.WORLD).get(leader).name());
        al.walkTo(66.4, 36);

        // The frozen zone reads the order to drain, and the step into the portal, only after the leader has died.
        zone.signal(Signal.STOP);
        try {
            gm.post("/zones/" + zone.name() + "/drain", "").is(202);
            al.player().move(1, 0);
            al.player().move(1, 0);
            world.signal(Signal.KILL);
        } finally {
            zone.signal(Signal.CONT);
        }

        al.awaitMap("cavern");
        patiently().ignoreExceptions().until(() -> zone.isAlive() && zone.pid() != pid);
    }

    private void awaitOneMapOnEachZone() {
        patiently()
                .ignoreExceptions()
                .untilAsserted(() -> assertThat(gm.zones())
                        .map(zone -> zone.get("cells") + " " + zone.get("state").stringValue())
                        .containsExactly("1 serving", "1 serving"));
        awaitSnapshots();
    }

    private void awaitSnapshots() {
        long tick = al.player().view().tick();
        patiently().ignoreExceptions().until(() -> al.player().view().tick() > tick + 5);
    }

    private Child zoneOfMeadow() {
        return cluster.process(gm.zoneOf("meadow").orElseThrow());
    }

    private int leaderIndex() {
        return cluster.replicas(Service.WORLD).get(0).isHealthy("placement") ? 0 : 1;
    }
}
