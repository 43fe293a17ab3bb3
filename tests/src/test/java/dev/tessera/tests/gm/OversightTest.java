package dev.tessera.tests.gm;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tessera.events.EventBus;
import dev.tessera.game.EntityId;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.events.PlayerFlagged;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.tests.login.Answer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class OversightTest {
    private static final TestCluster CLUSTER = TestCluster.shared();

    @AutoClose
    private static final TestPlayer AL = TestPlayer.enter(CLUSTER.url());

    private final GameMaster gm = GameMaster.of(CLUSTER.cluster());

    @Test
    void anEntityIsSpawnedSeenInspectedAndRemoved() {
        String place = "\"x\":%s,\"y\":%s,\"reason\":\"a test\""
                .formatted(AL.position().x(), AL.position().y());
        Map.of(
                        "{\"kind\":\"player\"," + place + "}",
                        "unknown_kind",
                        "{\"kind\":\"coins\",\"x\":0.5,\"y\":0.5,\"reason\":\"a test\"}",
                        "blocked",
                        "{\"kind\":\"coins\",\"x\":1e999,\"y\":0.5,\"reason\":\"a test\"}",
                        "blocked",
                        "{\"kind\":\"coins\",\"records\":{\"health\":{}}," + place + "}",
                        "bad_record",
                        "{\"kind\":\"coins\",\"records\":{\"loot\":{\"golt\":1}}," + place + "}",
                        "bad_record",
                        "{\"kind\":\"coins\",\"records\":{\"loot\":{\"gold\":\"x\"}}," + place + "}",
                        "bad_record")
                .forEach((body, code) -> gm.post("/maps/meadow/entities", body).isProblem(400, code));

        String id = gm.post(
                        "/maps/meadow/entities",
                        "{\"kind\":\"coins\",\"records\":{\"loot\":{\"gold\":7}}," + place + "}")
                .is(201)
                .text("id");

        AL.awaitSeeing(new EntityId(Long.parseLong(id)));
        assertThat(gm.get("/entities/" + id)
                        .is(200)
                        .json()
                        .at("/records/loot/gold")
                        .intValue())
                .isEqualTo(7);
        assertThat(gm.get("/maps/meadow/live")
                        .is(200)
                        .json()
                        .get("entities")
                        .valueStream()
                        .map(dot -> dot.get("id").stringValue()))
                .contains(id, AL.id().toString());
        gm.send("DELETE", "/entities/" + AL.id(), "").isProblem(409, "is_player");
        gm.send("DELETE", "/entities/" + id, "").is(200);
        AL.awaitNotSeeing(new EntityId(Long.parseLong(id)));
        gm.get("/entities/" + id).isProblem(404, "unknown_entity");
    }

    @Test
    void aGamesOwnCommandsAreListedCheckedAndAnswered() {
        JsonNode player = gm.get("/game")
                .is(200)
                .json()
                .get("kinds")
                .valueStream()
                .filter(kind -> kind.get("name").stringValue().equals("player"))
                .findFirst()
                .orElseThrow();
        assertThat(player.at("/commands/0/fields/0").toString())
                .isEqualTo("{\"name\":\"points\",\"type\":\"integer\",\"optional\":true,\"choices\":[]}");
        assertThat(player.at("/commands/1/fields/0/choices")).hasSize(3);

        assertThat(command("mend", Map.of()).is(200).json().at("/result/points").intValue())
                .isEqualTo(100);
        command("mend", Map.of("points", -1)).isProblem(409, "bad_points");
        command("setQuest", Map.of("stage", "LOST", "slain", 2)).isProblem(400, "bad_arguments");
        command("drink", Map.of()).isProblem(404, "unknown_command");
        command("setQuest", Map.of("stage", "TAKEN", "slain", 2)).is(200);

        assertThat(gm.get("/entities/" + AL.id())
                        .is(200)
                        .json()
                        .at("/records/wolfQuest/slain")
                        .intValue())
                .isEqualTo(2);
    }

    @Test
    void whatMayBeWorthAnyAmountIsRefusedToAnyoneWithALargestGrant() {
        GameMaster limited = gm.withKey("gm", Map.of("largestGrant", 1000));
        Map<String, ?> body = Map.of("reason", "a test", "kind", "coins", "x", 50, "y", 35, "expected", "", "json", "");

        limited.post("/maps/meadow/entities", body).isProblem(403, "grant_too_large");
        limited.post("/entities/" + AL.id() + "/commands/mend", body).isProblem(403, "grant_too_large");
        limited.send("PUT", "/players/" + AL.id() + "/records/wolfQuest", body).isProblem(403, "grant_too_large");
    }

    @Test
    void aPinnedCellMovesWithNobodyDisconnectedAndStaysWhereWorldWouldNotLeaveIt() {
        String cell = gm.player(AL.id()).get("cell").stringValue();
        String home = gm.player(AL.id()).get("zone").stringValue();
        String other = home.equals("zone-1") ? "zone-2" : "zone-1";
        gm.post("/cells/" + cell + "/move", Map.of("zone", "zone-9")).isProblem(404, "unknown_zone");
        gm.post("/cells/999999/move", Map.of("zone", other)).isProblem(404, "unknown_cell");
        try {
            gm.send("PUT", "/cells/" + cell + "/pin", Map.of("zone", other)).is(200);
            // With an idle zone, world balances at once, and the only cell that it may move is another.
            await().until(() -> gm.zoneOf("cavern"), Optional.of(home)::equals);
            assertThat(gm.player(AL.id()).get("zone").stringValue()).isEqualTo(other);

            assertThat(gm.post("/cells/" + cell + "/move", Map.of("zone", home))
                            .is(200)
                            .text("pinnedTo"))
                    .isEqualTo(home);
            await().until(() -> gm.player(AL.id()).get("zone").stringValue(), home::equals);
        } finally {
            assertThat(gm.send("DELETE", "/cells/" + cell + "/pin", "").is(200).text("pinnedTo"))
                    .isEmpty();
        }
        assertThat(AL.gold()).isZero();
        assertThat(AL.player().reconnects()).isZero();
    }

    @Test
    void theGamesSuspicionBecomesAFlagEvenThoughItsRequestIsRefused() {
        for (int i = 0; i < 2; i++) {
            assertThatThrownBy(() -> AL.request("give", Map.of("to", AL.id(), "gold", -5)))
                    .hasMessageContaining("yourself");
        }

        JsonNode flags = await().until(
                        () -> gm.get("/flags?player=" + AL.id()).is(200).json().get("items"),
                        items -> !items.isEmpty());
        assertThat(Stream.of("name", "reason", "count")
                        .map(field -> flags.get(0).get(field).asString()))
                .containsExactly(AL.name(), "negative-gift", "1");
        assertThat(scores("player=" + AL.id())).singleElement().satisfies(scored -> {
            assertThat(scored.get("name").asString()).isEqualTo(AL.name());
            assertThat(scored.get("score").doubleValue()).isCloseTo(1, within(0.02));
        });
        gm.post("/flags/" + flags.get(0).get("id").stringValue() + "/resolve", Map.of("reason", "warned"))
                .is(200);
        assertThat(gm.get("/flags?player=" + AL.id()).json().get("items")).isEmpty();
        assertThat(gm.get("/flags?resolved=true&player=" + AL.id())
                        .json()
                        .at("/items/0/resolution")
                        .stringValue())
                .isEqualTo("warned");
        assertThat(scores("player=" + AL.id())).isEmpty();
    }

    @Test
    void aScoreHalvesEachDayAndARepeatedEventDoesNotRaiseIt() {
        long player = 7_000_001;
        List<ClusterEvent> events = List.of(
                flagged(71, player, "speed", 40, Duration.ofDays(3)),
                flagged(71, player, "speed", 8, Duration.ofDays(1)),
                flagged(71, player, "wall", 3, Duration.ZERO));

        publish(events);
        publish(events);
        // One player's events keep their order, so the repeats have been read once this one has.
        publish(List.of(flagged(71, player, "last", 1, Duration.ZERO)));

        JsonNode scored = await().until(
                        () -> scores("player=" + player),
                        found -> found.toString().contains("\"last\""))
                .get(0);
        assertThat(scored.get("score").doubleValue()).isCloseTo(40 / 8.0 + 8 / 2.0 + 3 + 1, within(0.05));
        assertThat(scored.get("reasons")).map(JsonNode::asString).containsExactly("speed", "wall", "last");
    }

    @Test
    void theHighestScoresAreListedByRealmForThoseWhoMaySeeIt() {
        publish(List.of(
                flagged(72, 7_000_011, "speed", 100, Duration.ofDays(5)),
                flagged(72, 7_000_012, "speed", 5, Duration.ZERO),
                flagged(72, 7_000_013, "speed", 5, Duration.ZERO),
                flagged(72, 7_000_014, "speed", 9, Duration.ZERO),
                flagged(72, 7_000_015, "speed", 9, Duration.ofDays(60)),
                flagged(73, 7_000_016, "speed", 50, Duration.ZERO)));
        await().until(() ->
                gm.list("/flags?realm=72").size() == 5 && scores("realm=73").size() == 1);

        assertThat(scores("realm=72&limit=1"))
                .map(scored -> scored.get("player").asString())
                .containsExactly("7000014", "7000013", "7000012", "7000011");
        GameMaster limited = gm.withKey("support", Map.of("realms", List.of("1")));
        assertThat(limited.list("/flags/scores?player=7000016")).isEmpty();
        limited.get("/flags/scores?realm=73").isProblem(403, "wrong_realm");
        limited.get("/flags?realm=73").isProblem(403, "wrong_realm");
        gm.withKey("viewer", Map.of()).get("/flags/scores").isProblem(403, "forbidden");
        gm.get("/flags/scores?after=5").isProblem(400, "bad_cursor");
    }

    private List<JsonNode> scores(String query) {
        return gm.list("/flags/scores?" + query);
    }

    private static void publish(List<ClusterEvent> events) {
        CLUSTER.cluster().bean("world", EventBus.class).publishAndWait(events);
    }

    private static ClusterEvent flagged(int realm, long player, String reason, double weight, Duration ago) {
        return ClusterEvent.newBuilder()
                .setId(UUID.randomUUID().toString())
                .setRealm(realm)
                .setAt(System.currentTimeMillis() - ago.toMillis())
                .setPlayerFlagged(PlayerFlagged.newBuilder()
                        .setCharacter(player)
                        .setReason(reason)
                        .setWeight(weight))
                .build();
    }

    @Test
    void theLoadOfEachZoneIsSampled() {
        long after = System.currentTimeMillis();

        JsonNode samples = await().until(
                        () -> gm.get("/load?after=" + after).is(200).json().get("items"),
                        items -> items.findValues("players").stream().anyMatch(players -> players.intValue() > 0));

        assertThat(samples.get(0).get("at").longValue()).isGreaterThan(after);
        assertThat(samples.findValues("meanTickMillis")).anyMatch(millis -> millis.doubleValue() > 0);
        assertThat(gm.get("/maps/meadow").is(200).json().get("columns").intValue())
                .isEqualTo(96);
    }

    private Answer command(String name, Map<String, ?> arguments) {
        return gm.post("/entities/" + AL.id() + "/commands/" + name, Map.of("args", arguments, "reason", "a test"));
    }
}
