package dev.tessera.tests.zones;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.client.Player;
import dev.tessera.infra.machine.Installation;
import dev.tessera.tests.harness.GameJar;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("apart")
@Tag("slow")
class BuggyGameTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private static TestCluster servers;
    private static GameMaster gm;
    private static TestPlayer al;

    @BeforeAll
    static void start(@TempDir Path game) throws IOException {
        FileSystemUtils.copyRecursively(
                Installation.current().sampleGame().resolve("content"), game.resolve("content"));
        GameJar.write(BuggyGame.class, game);
        servers = TestCluster.start(plan -> plan.game(game).settings(Map.of("TESSERA_ZONE_HANG_LIMIT", "1s")));
        gm = GameMaster.of(servers.cluster());
        al = TestPlayer.enter(servers.url());
    }

    @AfterAll
    static void stop() {
        al.close();
        servers.close();
    }

    @Test
    @Order(1)
    void aGameSeesItsApiAndNothingElseOfThePlatform() {
        assertThat(canSee("dev.tessera.game.Self")).isTrue();
        assertThat(canSee("dev.tessera.simulation.cell.Cell")).isFalse();
        assertThat(canSee("org.redisson.Redisson")).isFalse();
    }

    @Test
    @Order(2)
    void aDrainedZoneThatSharesItsJvmStaysEmptyUntilItIsToldToServe() {
        String zone = gm.zoneOf("meadow").orElseThrow();
        gm.post("/zones/" + zone + "/drain", "").is(202);
        await().until(() ->
                gm.zones().stream().anyMatch(it -> it.get("state").stringValue().equals("drained")));
        assertThat(canSee("java.lang.String")).isTrue();

        gm.send("DELETE", "/zones/" + zone + "/drain", "").is(202);
        await().until(() -> gm.zones().stream().allMatch(it -> it.get("cells").asInt() == 1));
    }

    @Test
    @Order(3)
    void aRequestThatNeverReturnsIsRefusedAndItsCellGoesOnElsewhere() {
        assertThat(al.player().request("stick"))
                .failsWithin(PATIENCE)
                .withThrowableThat()
                .withMessageContaining("game_error");

        assertThat(canSee("java.lang.String")).isTrue();
        assertThat(gm.get("/quarantine").json().get("items")).isEmpty();
    }

    @Test
    @Order(4)
    void aCellThatHangsOnZoneAfterZoneIsQuarantinedByNameWhileTheOtherPlaysOnUntilAReset() {
        try (TestPlayer elsewhere = TestPlayer.enter(servers.url())) {
            gm.post("/players/" + elsewhere.id() + "/teleport", Map.of("map", "cavern"));
            elsewhere.awaitMap("cavern");
            gm.grantGold(al.id(), 9);
            al.request("poison");

            JsonNode entry =
                    await().until(() -> gm.get("/quarantine").json().at("/items/0"), it -> !it.isMissingNode());
            assertThat(entry.get("map").stringValue()).isEqualTo("meadow");
            assertThat(entry.get("cause").stringValue()).isEqualTo("viper.on(Bite) did not return");
            al.awaitState(Player.State.WAITING);
            assertThat(elsewhere
                            .request("look", Map.of("name", "java.lang.String"))
                            .get("found")
                            .booleanValue())
                    .isTrue();

            String reset = "/cells/" + entry.get("cell").stringValue() + "/reset";
            gm.post(reset, "").is(200);
            al.awaitState(Player.State.PLAYING);
            assertThat(al.player().view().others("viper")).isEmpty();
            assertThat(al.gold()).isEqualTo(9);
            assertThat(al.player().reconnects()).isZero();
            gm.post(reset, "").isProblem(409, "not_quarantined");
        }
    }

    private static boolean canSee(String className) {
        return al.request("look", Map.of("name", className)).get("found").booleanValue();
    }
}
