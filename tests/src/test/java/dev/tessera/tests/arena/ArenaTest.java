package dev.tessera.tests.arena;

import static dev.tessera.tests.harness.Patience.await;
import static dev.tessera.tests.harness.Patience.patiently;
import static dev.tessera.tests.harness.TestPlayer.join;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.client.Chat;
import dev.tessera.client.Leaderboard;
import dev.tessera.client.Matches;
import dev.tessera.client.Player;
import dev.tessera.client.Room;
import dev.tessera.client.Rooms;
import dev.tessera.client.Wallet;
import dev.tessera.game.EntityId;
import dev.tessera.game.Point;
import dev.tessera.infra.cluster.Cluster;
import dev.tessera.infra.cluster.Replica;
import dev.tessera.infra.cluster.Service;
import dev.tessera.infra.faults.FaultyLink;
import dev.tessera.infra.process.Child;
import dev.tessera.infra.process.Signal;
import dev.tessera.tests.harness.GameJar;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Players of two realms, on processes that are killed. */
@Tag("apart")
@Tag("slow")
class ArenaTest {
    private static TestCluster servers;
    private static Cluster cluster;
    private static GameMaster gm;
    private static String secondRealm;

    private final List<TestPlayer> entered = new ArrayList<>();
    private final TestPlayer al = enter(cluster.url(), "1");
    private final TestPlayer bo = enter(cluster.url(), secondRealm);

    @BeforeAll
    static void start(@TempDir Path game) throws IOException {
        Tourney.writeMaps(game.resolve("content/maps"));
        GameJar.write(Tourney.class, game);
        servers = TestCluster.start(plan -> plan.game(game).processes(true));
        cluster = servers.cluster();
        gm = GameMaster.of(cluster);
        secondRealm = gm.openRealm("Second");
    }

    @AfterEach
    void leave() {
        entered.forEach(TestPlayer::close);
    }

    @AfterAll
    static void stop() {
        try {
            for (String realm : List.of("1", secondRealm, "4095")) {
                assertThat(gm.get("/ledger/check?realm=" + realm).is(200).json().get("items"))
                        .isEmpty();
            }
        } finally {
            servers.close();
        }
    }

    @Test
    void twoRealmsMeetInAnInstanceAndTheWinnerIsPaidAtHome() {
        TestPlayer neighbour = enter(cluster.url(), "1");
        al.walkTo(12, 13);
        al.request("bleed");
        neighbour.awaitSeeing(al.id());

        String match = play("away", al, bo);

        assertThat(bo.awaitSeeing(al.id()).name()).isEqualTo(al.name());
        assertThat(bo.awaitSeeing(al.id()).get(Tourney.Wounds.class)).contains(new Tourney.Wounds(1));
        assertThat(List.of(al.position().x(), bo.position().x())).containsExactlyInAnyOrder(5.0, 15.0);
        neighbour.awaitNotSeeing(al.id());
        al.walkTo(9, 6);
        al.request("bleed");
        assertThat(al.request("count").get("potions").intValue()).isEqualTo(2);
        assertThatThrownBy(() -> al.request("drink")).hasMessageContaining("visiting");
        join(al.player().chat().say("hello"));
        assertThat(bo.awaitEvent(Chat.MESSAGE).get("from").stringValue()).isEqualTo(al.name());
        join(neighbour.player().chat().whisper(al.name(), "still online at home"));
        bo.request("cheer");
        bo.awaitEvent(Wallet.CHANGED, wallet -> wallet.at("/balances/gold").intValue() == 1);
        assertThat(gm.get("/matches/" + match).is(200).json().get("players").findValuesAsString("realm"))
                .containsExactlyInAnyOrder("1", secondRealm);

        bo.request("win");

        awaitHome(al, "lost");
        awaitHome(bo, "won");
        assertThat(al.position()).isEqualTo(new Point(12, 13));
        assertThat(neighbour.awaitSeeing(al.id()).get(Tourney.Wounds.class)).contains(new Tourney.Wounds(1));
        al.walkTo(10, 10);
        awaitPaid(bo, 101);
        assertThat(al.player().reconnects() + bo.player().reconnects()).isZero();

        play("away", al, bo);
        assertThat(bo.awaitSeeing(al.id()).position().y()).as("a new stand-in").isEqualTo(5);
        bo.request("flee");
        awaitHome(bo, "left");
        awaitHome(al, "won");
    }

    @Test
    void aQueueAtHomeKeepsRealmsApartAndAGameMasterCanAnnulItsMatch() {
        TestPlayer cy = enter(cluster.url(), secondRealm);
        join(al.player().matches().join("home"));
        String match = play("home", bo, cy);
        assertThat(gm.get("/queues?realm=1")
                        .is(200)
                        .json()
                        .at("/items")
                        .valueStream()
                        .filter(queue -> queue.get("mode").stringValue().equals("home")))
                .map(queue -> queue.get("waiting").intValue())
                .containsExactly(1);
        join(al.player().matches().cancel());
        bo.request("drink");
        assertThat(gm.list("/matches?player=" + cy.id()))
                .map(it -> it.get("id").stringValue())
                .containsExactly(match);
        gm.withKey("gm", Map.of("realms", List.of("1")))
                .post("/matches/" + match + "/annul", Map.of("reason", "not mine"))
                .isProblem(404, "unknown_match");

        assertThat(gm.post("/matches/" + match + "/annul", Map.of("reason", "stuck"))
                        .is(200)
                        .text("ending"))
                .isEqualTo("annulled");

        awaitHome(cy, "void");
        assertThat(bo.count("potion")).isEqualTo(1);
        assertThat(join(cy.player().matches().modes())).allMatch(mode -> mode.played() == 0);
    }

    @Test
    void aVisitorWhoDropsOrLogsInAgainIsBackInItsMatch() {
        try (FaultyLink link = FaultyLink.to(cluster.url().getPort())) {
            TestPlayer cy = enter(URI.create("http://127.0.0.1:" + link.port()), "1");
            play("away", cy, bo);
            cy.walkTo(10, 8);
            link.stallAnswers();
            CompletableFuture<JsonNode> cheer = cy.player().request("cheer");
            patiently().until(() -> gm.player(cy.id()).at("/balances/gold").intValue() == 1);
            link.cut();
            cy.awaitState(Player.State.RESUMING);
            link.restore();
            join(cheer);
            cy.close();
            bo.awaitNotSeeing(cy.id());

            TestPlayer again = cy.enterAgain(cluster.url());
            entered.add(again);
            again.awaitMap("pit");
            assertThat(bo.awaitSeeing(cy.id()).position()).isEqualTo(new Point(10, 8));
            again.request("win");
            awaitHome(again, "won");
            awaitPaid(again, 101);
        }
    }

    @Test
    void allZonesDieAsTheMatchIsWonAndEachRewardIsPaidOnce() {
        play("away", al, bo);
        List<CompletableFuture<JsonNode>> cheers =
                Stream.generate(() -> bo.player().request("cheer")).limit(40).toList();
        join(cheers.get(0));
        killZones();
        cheers.forEach(TestPlayer::join);
        assertThat(List.of(al.map(), bo.map())).containsOnly("pit");

        bo.request("win");
        killZones();

        awaitHome(al, "lost");
        awaitHome(bo, "won");
        awaitPaid(bo, 140);
        assertThat(al.player().reconnects() + bo.player().reconnects()).isZero();
    }

    @Test
    void aQueueAnOfferAndAResultOutlastSocial() {
        Child social = cluster.process("social");
        join(al.player().matches().join("away"));
        social.signal(Signal.KILL);
        patiently()
                .ignoreExceptions()
                .until(() -> join(al.player().matches().get()).state().equals("queued"));
        join(bo.player().matches().join("away"));
        acceptAndArrive(al, bo);

        social.holdRestart();
        social.signal(Signal.KILL);
        al.request("win");
        assertThatThrownBy(() -> bo.request("win")).hasMessageContaining("already_paid");
        assertThat(al.gold()).isZero();
        social.allowRestart();

        awaitHome(al, "won");
        awaitHome(bo, "lost");
        awaitPaid(al, 100);
        assertThat(bo.gold()).isZero();
    }

    @Test
    void twoRealmsPlayInARoomThroughItsZonesDeathAndTheWinnerIsPaidAtHomeOnce() {
        List<Room<Tourney.Buzzer>> rooms = sit("quiz", al, bo);
        assertThatThrownBy(() -> join(al.player().matches().leave())).hasMessageContaining("in_room");
        assertThatThrownBy(() -> join(al.player().matches().join("away"))).hasMessageContaining("busy");

        rooms.get(1).send(new byte[1]);
        killZones();

        awaitHome(al, "lost");
        awaitHome(bo, "won");
        awaitScore(bo);
        assertThat(List.of(al.gold(), bo.gold())).containsExactly(0L, 7L);
        assertThat(al.player().reconnects() + bo.player().reconnects()).isZero();
    }

    @Test
    void aRoomAtHomeIsRatedToo() {
        TestPlayer cy = enter(cluster.url(), secondRealm);

        sit("pub-quiz", bo, cy).get(0).send(new byte[1]);

        assertThat(cy.awaitEvent(Matches.ENDED).get("rating").intValue()).isEqualTo(1484);
        awaitHome(bo, "won");
        patiently().until(() -> bo.gold() == 7);
    }

    private static List<Room<Tourney.Buzzer>> sit(String mode, TestPlayer... players) {
        Stream.of(players).forEach(player -> join(player.player().matches().join(mode)));
        String match = accept(players);
        List<Room<Tourney.Buzzer>> rooms = Stream.of(players)
                .map(player -> {
                    String room = player.awaitEvent(Rooms.OPENED).get("room").stringValue();
                    assertThat(room).isEqualTo(match);
                    return player.player()
                            .rooms()
                            .join(new EntityId(Long.parseLong(room)), start -> new Tourney.Buzzer());
                })
                .toList();
        patiently().until(() -> rooms.stream().allMatch(room -> room.frame() > 0));
        return rooms;
    }

    private TestPlayer enter(URI gateway, String realm) {
        TestPlayer player = TestPlayer.enter(gateway, realm);
        entered.add(player);
        return player;
    }

    private static String play(String mode, TestPlayer... players) {
        Stream.of(players).forEach(player -> join(player.player().matches().join(mode)));
        return acceptAndArrive(players);
    }

    private static String acceptAndArrive(TestPlayer... players) {
        String match = accept(players);
        Stream.of(players).forEach(player -> player.awaitMap("pit"));
        return match;
    }

    private static String accept(TestPlayer... players) {
        String match = patiently()
                .until(() -> join(players[0].player().matches().get()), Matches.Status::isOffered)
                .id();
        Stream.of(players).forEach(player -> join(player.player().matches().accept(match)));
        return match;
    }

    private static void awaitHome(TestPlayer player, String outcome) {
        assertThat(player.awaitEvent(Matches.ENDED).get("outcome").stringValue())
                .isEqualTo(outcome);
        player.awaitMap("town");
    }

    /** The letter and the score come last, so no other payment is still on its way. */
    private static void awaitPaid(TestPlayer winner, long gold) {
        awaitScore(winner);
        patiently().untilAsserted(() -> {
            assertThat(winner.request("mail.list").get("items")).hasSize(1);
            assertThat(winner.player().view().self().get(Tourney.Career.class)).contains(new Tourney.Career(1));
            assertThat(winner.gold()).isEqualTo(gold);
        });
        assertThat(join(winner.player().wallet()).uniquesIn(Wallet.BAG)).hasSize(1);
        winner.request(
                "mail.claim",
                Map.of("id", winner.request("mail.list").at("/items/0/id").stringValue()));
        patiently().until(() -> winner.gold() == gold + 1000);
    }

    private static void awaitScore(TestPlayer winner) {
        patiently()
                .untilAsserted(() -> assertThat(
                                join(winner.player().leaderboard("wins").around(1))
                                        .items())
                        .map(Leaderboard.Entry::score)
                        .containsExactly(1L));
    }

    /** Returns once they run again, so that a slow machine's starting of JVMs is not taken for a lack of recovery. */
    private static void killZones() {
        List<Replica> zones = cluster.replicas(Service.ZONE);
        Map<Replica, Long> killed = zones.stream()
                .collect(Collectors.toMap(
                        zone -> zone, zone -> cluster.process(zone.name()).pid()));
        zones.forEach(zone -> cluster.process(zone.name()).signal(Signal.KILL));
        await().atMost(Duration.ofMinutes(4))
                .pollInterval(Duration.ofMillis(500))
                .until(() -> zones.stream()
                        .allMatch(zone -> cluster.process(zone.name()).pid() != killed.get(zone) && zone.isReady()));
    }
}
