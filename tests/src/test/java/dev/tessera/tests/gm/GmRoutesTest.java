package dev.tessera.tests.gm;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.client.GameCharacter;
import dev.tessera.game.Point;
import dev.tessera.infra.cluster.Cluster;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.tests.login.Answer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GmRoutesTest {
    private final Cluster cluster = TestCluster.shared().cluster();
    private final GameMaster gm = GameMaster.of(cluster);
    private final TestPlayer bystander = TestPlayer.enter(cluster.url());

    @AfterAll
    void leave() {
        bystander.close();
    }

    @Test
    void zonesAreListedAndAnUnknownOneIsNamed() {
        // Another test's cut may still be being undone.
        await().untilAsserted(() -> assertThat(gm.zones())
                .map(zone -> zone.get("id").stringValue() + " " + zone.get("cells") + " "
                        + zone.get("state").stringValue())
                .containsExactly("zone-1 1 serving", "zone-2 1 serving"));
        await().untilAsserted(() -> gm.post("/zones/zone-9/drain", "").isProblem(404, "unknown_zone"));
    }

    @Test
    void aPlayerIsLookedUpOnlineOfflineAndBeforeItsFirstEntry() {
        JsonNode online = gm.player(bystander.id());
        assertThat(online.get("name").stringValue()).isEqualTo(bystander.name());
        assertThat(online.get("online").booleanValue()).isTrue();
        assertThat(online.get("zone").stringValue())
                .isEqualTo(gm.zoneOf("meadow").orElseThrow());
        assertThat(online.get("balances").toString()).isEqualTo("{\"gold\":0}");

        GameCharacter unplayed = bystander.account().createCharacter(TestPlayer.uniqueName());
        JsonNode offline = gm.player(unplayed.id());
        assertThat(offline.get("online").booleanValue()).isFalse();
        assertThat(offline.get("map").stringValue()).isEqualTo("meadow");
        assertThat(offline.get("zone").stringValue()).isEmpty();

        gm.get("/players/8192000001").isProblem(404, "unknown_player");
        gm.get("/players/Al").isProblem(404, "unknown_player");
    }

    @Test
    void aGrantReachesThePlayerOncePerKeyAlsoUnderARaceAndAfterRedisForgetsTheKey() {
        try (TestPlayer al = TestPlayer.enter(cluster.url())) {
            String key = UUID.randomUUID().toString();
            String body = "{\"reason\":\"sorry\",\"currencies\":{\"gold\":70},\"items\":{\"potion\":2}}";
            Stream.generate(() ->
                            CompletableFuture.supplyAsync(() -> grant(al, key, body), task -> new Thread(task).start()))
                    .limit(6)
                    .toList()
                    .forEach(answer -> answer.join().is(200));
            al.awaitEvent(
                    "wallet.changed", wallet -> wallet.at("/balances/gold").asLong() == 70);

            cluster.bean("world", JdbcClient.class)
                    .sql("update lasting_commit set created_at = now() - interval '1 day' where source = ?")
                    .param("world/grant/" + key)
                    .update();
            assertThat(cluster.bean("world", StringRedisTemplate.class)
                            .delete("tessera:{1}:outcome:world/grant/" + key))
                    .isTrue();
            await().atMost(Duration.ofSeconds(30))
                    .untilAsserted(() -> grant(al, key, body).is(200));
            grant(al, key, body.replace("70", "71")).isProblem(409, "key_reused");

            assertThat(gm.player(al.id()).at("/balances/gold").asLong()).isEqualTo(70);
            assertThat(List.of(al.gold(), al.count("potion"))).containsExactly(70L, 5L);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"currencies":{"gold":1}}                                    | 400 | missing_field
            {"reason":" ","currencies":{"gold":1}}                       | 400 | bad_reason
            {"reason":"x"}                                               | 400 | bad_grant
            {"reason":"x","currencies":{"gold":0}}                       | 400 | bad_amount
            {"reason":"x","currencies":{"gold":-1}}                      | 400 | bad_amount
            {"reason":"x","currencies":{"gold":1.5}}                     | 400 | bad_amount
            {"reason":"x","currencies":{"gold":null}}                    | 400 | bad_amount
            {"reason":"x","currencies":{"gold":9007199254740992}}        | 400 | bad_amount
            {"reason":"x","currencies":{"go ld":1}}                      | 400 | bad_asset
            {"reason":"x","currencies":{"gold":1},"items":{"potion":99}} | 409 | too_many
            """)
    void aBadGrantIsRefusedWhole(String body, int status, String code) {
        grant(bystander, UUID.randomUUID().toString(), body).isProblem(status, code);
        assertThat(gm.player(bystander.id()).at("/balances/gold").asLong()).isZero();
    }

    @Test
    void aTeleportMovesAPlayerOnlineWithNoReconnectAndOfflineToo() {
        TestPlayer al = TestPlayer.enter(cluster.url());
        String teleport = "/players/" + al.id() + "/teleport";
        assertThat(gm.post(teleport, Map.of("map", "moon")).isProblem(400, "unknown_map"))
                .contains("meadow");
        gm.post(teleport, Map.of("map", "meadow", "x", -5, "y", 3)).isProblem(400, "blocked");
        gm.post(teleport, Map.of("map", "meadow", "x", 50)).isProblem(400, "missing_field");

        assertThat(gm.post(teleport, Map.of("map", "meadow", "x", 52.5, "y", 40))
                        .status())
                .isIn(200, 202);
        await().until(() -> al.position().equals(new Point(52.5, 40)));
        assertThat(gm.post(teleport, Map.of("map", "cavern")).status()).isIn(200, 202);
        al.awaitMap("cavern");
        assertThat(al.player().reconnects()).isZero();

        al.close();
        await().until(() -> !gm.player(al.id()).get("online").booleanValue());
        gm.post(teleport, Map.of("map", "meadow", "x", 44, "y", 41.5)).is(200);
        assertThat(gm.player(al.id()).get("y").asDouble()).isEqualTo(41.5);
        try (TestPlayer again = al.enterAgain(cluster.url())) {
            assertThat(again.map()).isEqualTo("meadow");
            assertThat(again.position()).isEqualTo(new Point(44, 41.5));
        }
    }

    @Test
    void aDamagedRecordIsNamedAndThenRepairedFromTheArchive() {
        gm.post("/players/" + bystander.id() + "/repair", "").isProblem(409, "online");
        TestPlayer al = TestPlayer.enter(cluster.url());
        gm.grantGold(al.id(), 12);
        al.close();
        await().until(() -> !gm.player(al.id()).get("online").booleanValue());
        cluster.bean("world", StringRedisTemplate.class)
                .opsForHash()
                .put("tessera:{1}:holder:" + al.id(), "a:gold", "lots");
        assertThat(gm.get("/players/" + al.id()).isProblem(409, "damaged_record"))
                .contains("a:gold");

        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(
                        () -> gm.post("/players/" + al.id() + "/repair", "").is(200));

        try (TestPlayer again = al.enterAgain(cluster.url())) {
            assertThat(again.gold()).isEqualTo(12);
        }
    }

    private Answer grant(TestPlayer to, String key, String body) {
        return gm.post("/players/" + to.id() + "/grants", body, "Idempotency-Key", key);
    }
}
