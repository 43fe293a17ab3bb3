package dev.tessera.tests.gateway;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.store.outbox.Outbox;
import dev.tessera.tests.harness.GameJar;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.redisson.api.RedissonClient;
import tools.jackson.databind.JsonNode;

/** What the testkit cannot show of the game API: the JSON wire, and realm entities on real zones and stores. */
@Tag("apart")
@Tag("slow")
class FairGameTest {

    private static TestCluster servers;
    private static GameMaster gm;

    @BeforeAll
    static void start(@TempDir Path game) throws IOException {
        Files.writeString(Files.createDirectories(game.resolve("content/maps")).resolve("green.yml"), """
                legend: {".": {name: grass, walkable: true}}
                tileMetres: 100
                tiles: "."
                markers: [{name: start, x: 50, y: 50}]
                """);
        GameJar.write(FairGame.class, game);
        servers = TestCluster.start(plan -> plan.game(game).settings(Map.of("TESSERA_ZONE_TIME_ZONE", "Asia/Tokyo")));
        gm = GameMaster.of(servers.cluster());
    }

    @AfterAll
    static void stop() {
        servers.close();
    }

    @Test
    void aJsonClientReportsPositionsIsCorrectedAndFlaggedAndUsesAKey() {
        try (TestPlayer al = TestPlayer.enter(servers.url());
                JsonClient client =
                        JsonClient.withTicket(servers.url(), al.account().ticket(al.character()))) {
            JsonNode welcome = client.await("welcome");
            assertThat(welcome.get("reportsPositions").booleanValue()).isTrue();
            assertThat(welcome.at("/requests/1/fields/0/type").stringValue()).isEqualTo("id");
            JsonNode first = client.await("snapshot");
            double clockMillis = client.send("{'ping':{'sentAt':1}}")
                    .await("pong")
                    .get("serverMillis")
                    .doubleValue();
            assertThat(clockMillis / 100)
                    .isBetween(
                            first.get("tick").doubleValue(), first.get("tick").doubleValue() + 600);

            int forced = first.get("forced").intValue();
            client.send("{'input':{'seq':1,'x':50.5,'y':50,'forced':%d}}", forced);
            client.send("{'input':{'seq':2,'x':90,'y':50,'forced':%d}}", forced);
            JsonNode corrected = client.await("snapshot", it -> it.get("ackSeq").intValue() == 2);
            assertThat(corrected.at("/self/x").doubleValue()).isEqualTo(50.5);
            assertThat(corrected.get("forced").intValue()).isEqualTo(forced + 1);
            await().until(() -> gm.get("/flags?player=" + al.id())
                    .json()
                    .at("/items/0/reason")
                    .asString("")
                    .equals("speed"));

            JsonNode chest = corrected
                    .get("entities")
                    .valueStream()
                    .filter(it -> it.get("kind").stringValue().equals("chest"))
                    .findFirst()
                    .orElseThrow();
            client.send(
                    "{'request':{'id':1,'name':'open','seenTick':1.5,'args':{'chest':%s,'key':%s}}}",
                    chest.get("id"), chest.at("/records/pickupKey/value"));
            assertThat(client.await("reply").has("result")).isTrue();
        }
    }

    @Test
    void aRealmEntityAnswersTellsAllAndKeepsItsDurableStateThroughADrainAndAWipeOfRedis() {
        try (TestPlayer al = TestPlayer.enter(servers.url());
                TestPlayer bo = TestPlayer.enter(servers.url())) {
            assertThat(ask(al, "shout")).isZero();
            assertThat(ask(al, "donate")).isEqualTo(1);
            assertThat(bo.awaitEvent("count").get("gifts").intValue()).isEqualTo(1);

            String zone = gm.zoneOf("_realm").orElseThrow();
            gm.post("/zones/" + zone + "/drain", "").is(202);
            await().until(() ->
                    gm.zoneOf("_realm").filter(now -> !now.equals(zone)).isPresent());
            assertThat(ask(bo, "donate")).isEqualTo(2);

            await().until(() -> servers.cluster().bean("world", Outbox.class).size(1) == 0);
            var chest = al.player().view().others("chest").get(0).id();
            servers.cluster().bean("world", RedissonClient.class).getKeys().flushall();
            await().until(() -> al.player().view().others("chest").stream()
                    .anyMatch(it -> !it.id().equals(chest)));
            assertThat(ask(al, "donate")).isEqualTo(3);
            assertThat(ask(al, "shout")).isZero();
        }
    }

    private static int ask(TestPlayer player, String request) {
        player.request(request);
        return player.awaitEvent("thanks").get("gifts").intValue();
    }
}
