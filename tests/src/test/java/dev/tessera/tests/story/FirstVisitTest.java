package dev.tessera.tests.story;

import static dev.tessera.tests.harness.Patience.await;
import static dev.tessera.tests.harness.TestPlayer.join;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tessera.client.Entity;
import dev.tessera.client.Friends;
import dev.tessera.client.Friends.Friend;
import dev.tessera.game.EntityId;
import dev.tessera.game.Point;
import dev.tessera.tests.harness.Launcher;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.tests.harness.Wildwood;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A newcomer's first hour, through the launcher and the public port. */
@Tag("apart")
@Tag("slow")
class FirstVisitTest {
    private static final int BOTS = 10;
    private static final int SEEN_BOTS = 3;

    @TempDir
    private Path data;

    @Test
    void twoPlayersMeetHuntTravelBefriendAndFindItAllAgainAfterARestart() throws IOException {
        try (Launcher first = up()) {
            URI url = first.awaitReady();
            try (TestPlayer al = TestPlayer.enter(url);
                    TestPlayer bo = TestPlayer.enter(url)) {
                assertThat(al.awaitSeeing(bo.id()).name()).isEqualTo(bo.name());
                assertThat(bo.awaitSeeing(al.id()).name()).isEqualTo(al.name());
                awaitWalkingBots(al, bo);

                long gold = Wildwood.pickUp(al, Wildwood.killNearestWolf(al));
                assertThat(al.gold()).isPositive().isEqualTo(gold);

                Wildwood.takePortal(al);
                assertThat(al.map()).isEqualTo("cavern");
                bo.awaitNotSeeing(al.id());
                assertEachZoneRunsOneMapWithPlayers();

                befriend(al, bo);
                al.walkTo(12.5, 23.5);
                bo.walkTo(52.5, 39.5);
                assertThat(al.player().reconnects() + bo.player().reconnects()).isZero();

                first.pressCtrlC();
                assertAllIsAsItWas(al, bo, gold);
            }
        }
    }

    private void assertAllIsAsItWas(TestPlayer alBefore, TestPlayer boBefore, long gold) throws IOException {
        List<String> botKeys = botKeys();
        try (Launcher second = up()) {
            URI url = second.awaitReady();
            try (TestPlayer al = alBefore.enterAgain(url);
                    TestPlayer bo = boBefore.enterAgain(url)) {
                assertThat(al.account().characters()).containsExactly(alBefore.character());
                assertThat(bo.account().characters()).containsExactly(boBefore.character());
                assertThat(List.of(al.map(), bo.map())).containsExactly("cavern", "meadow");
                assertThat(al.position().distanceTo(alBefore.position())).isLessThan(0.001);
                assertThat(bo.position().distanceTo(boBefore.position())).isLessThan(0.001);
                assertThat(List.of(al.gold(), bo.gold())).containsExactly(gold, 0L);
                assertFriends(al, bo);
                assertFriends(bo, al);
                awaitWalkingBots(bo, al);
                assertThat(botKeys()).isEqualTo(botKeys);
            }
        }
    }

    private Launcher up() {
        return Launcher.up(data, "--bots", String.valueOf(BOTS));
    }

    private static void awaitWalkingBots(TestPlayer watcher, TestPlayer otherPerson) {
        Map<EntityId, Point> firstSeen = new HashMap<>();
        Set<EntityId> walkers = new HashSet<>();
        watcher.everyTick("sees bots walk", () -> {
            for (Entity other : watcher.player().view().others("player")) {
                Point from = firstSeen.computeIfAbsent(other.id(), id -> other.position());
                if (!other.id().equals(otherPerson.id()) && from.distanceTo(other.position()) > 2) {
                    walkers.add(other.id());
                }
            }
            return walkers.size() >= SEEN_BOTS;
        });
    }

    private static void befriend(TestPlayer asker, TestPlayer asked) {
        join(asker.player().friends().request(asked.name()));
        assertThat(asked.awaitEvent(Friends.REQUESTED).path("name").asString()).isEqualTo(asker.name());
        join(asked.player().friends().accept(asker.name()));
        assertThat(asker.awaitEvent(Friends.ACCEPTED).path("name").asString()).isEqualTo(asked.name());
    }

    private static void assertFriends(TestPlayer player, TestPlayer friend) {
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(
                        () -> assertThat(join(player.player().friends().list()).friends())
                                .extracting(Friend::name, Friend::online)
                                .containsExactly(tuple(friend.name(), true)));
    }

    /** There are two maps and each is one cell, so this leaves no way for them to share a zone. */
    private void assertEachZoneRunsOneMapWithPlayers() {
        for (String zone : List.of("zone-1", "zone-2")) {
            await().atMost(Duration.ofSeconds(30)).untilAsserted(() -> {
                assertThat(gauge(zone, "tessera_zone_cells")).as(zone).isOne();
                assertThat(gauge(zone, "tessera_zone_players")).as(zone).isPositive();
            });
        }
    }

    private double gauge(String zone, String name) throws IOException {
        URI management = URI.create(
                Files.readString(data.resolve("management/" + zone + ".url")).strip());
        try (InputStream in = management.resolve("/actuator/prometheus").toURL().openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> line.matches(name + "[ {].*"))
                    .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                    .sum();
        }
    }

    private List<String> botKeys() throws IOException {
        List<String> keys = new ArrayList<>();
        for (int number = 1; number <= BOTS; number++) {
            keys.add(Files.readString(data.resolve("bots/bot-" + number + ".key")));
        }
        return keys;
    }
}
