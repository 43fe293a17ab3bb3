package dev.tessera.tests.seamless;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.client.Entity;
import dev.tessera.game.Point;
import dev.tessera.infra.cluster.Service;
import dev.tessera.tests.harness.GameJar;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("apart")
@Tag("slow")
class SeamlessTest {
    record Nudges(int count) {}

    private static final List<TestPlayer> players = new ArrayList<>();
    private static TestCluster servers;
    private static GameMaster gm;
    private static TestPlayer al;
    private static TestPlayer bo;

    @BeforeAll
    static void start(@TempDir Path game) throws IOException {
        GameJar.write(Frontier.class, game);
        Frontier.writeMaps(game.resolve("content/maps"));
        servers = TestCluster.start(plan -> plan.game(game)
                .settings(Map.of(
                        "TESSERA_WORLD_MIN_SPLIT_LOAD",
                        "5",
                        "TESSERA_WORLD_MERGE_AFTER",
                        "1s",
                        "TESSERA_WORLD_CLOSE_AFTER",
                        "2s")));
        gm = GameMaster.of(servers.cluster());
        al = enter();
        bo = enter();
    }

    @AfterAll
    static void stop() {
        players.forEach(TestPlayer::close);
        servers.close();
    }

    @AfterEach
    void noSocketClosed() {
        assertThat(players).allMatch(it -> it.player().reconnects() == 0);
    }

    @Test
    @Order(1)
    void badCutsAreRefusedWithTheirCauseAndPlayersAreShownNoCells() {
        String cell = "/cells/" + cells("plain").get(0).get("id").stringValue();

        gm.post(cell + "/split", Map.of("axis", "z", "at", 5)).isProblem(400, "bad_axis");
        gm.post(cell + "/split", Map.of("axis", "x", "at", 16_000)).isProblem(400, "bad_cut");
        gm.post(cell + "/split", Map.of("axis", "x")).is(400);
        gm.post(cell + "/merge", "").isProblem(409, "not_split");
        gm.post("/cells/999/split", Map.of("axis", "x", "at", 5)).isProblem(404, "unknown_cell");
        gm.get("/maps/moon/cells").isProblem(404, "unknown_map");
        gm.get("/maps/vault/cells").isProblem(404, "unknown_space");
        assertThatThrownBy(() -> al.request("debug.cells")).hasMessageContaining("debug_off");
    }

    @Test
    @Order(2)
    void playersSeeAndReachEachOtherAcrossAPinnedCutAndCrossItUnnoticed() {
        gm.post("/cells/" + cells("plain").get(0).get("id").stringValue() + "/split", Map.of("axis", "x", "at", 8000))
                .is(200);
        await().untilAsserted(() -> assertThat(cells("plain"))
                .allMatch(cell -> Math.abs(cell.get("entities").asInt() - 5000) <= 2));
        assertThat(cells("plain"))
                .map(cell -> cell.get("minX").asInt() + "-" + cell.get("maxX").asInt())
                .containsExactly("0-8000", "8000-16000");
        assertThat(cells("plain")).map(cell -> cell.get("zone").stringValue()).doesNotHaveDuplicates();
        bo.awaitSeeing(al.id());

        for (double x : new double[] {8006, 7994, 8006}) {
            int seq = 0;
            while (Math.abs(al.player().position().x() - x) > 0.01) {
                double dx = Math.signum(x - al.player().position().x());
                long tick = al.player().view().tick();
                al.player().move(dx, 0);
                bo.request("nudge", Map.of("target", al.id()));
                assertThat(bo.player().view().find(al.id())).as("step " + ++seq).isPresent();
                await().pollInterval(Duration.ofMillis(10))
                        .until(() -> al.player().view().tick() > tick);
            }
            await().until(() -> al.position().equals(new Point(x, 8000)));
        }

        await().until(() ->
                bo.awaitSeeing(al.id()).get(Nudges.class).orElseThrow().count() == 32 + 24 + 24);
        await().untilAsserted(() -> assertThat(cells("plain"))
                .map(cell -> cell.get("players").asInt())
                .containsExactly(1, 1));
        assertThat(gm.player(al.id()).get("zone"))
                .isNotEqualTo(gm.player(bo.id()).get("zone"));
        assertThat(al.events()).isEmpty();
    }

    @Test
    @Order(3)
    void aTeleportAcrossTheMapShowsTheHerdThereWhichWakes() {
        teleport(bo, "plain", 15_915, 15_920);

        await().until(() -> bo.player().view().others("herd").stream()
                .anyMatch(herd -> herd.position().x() > 15_920));
        assertThat(cells("plain")).allMatch(cell -> cell.get("load").asDouble() < 3);
    }

    @Test
    @Order(4)
    void anUnpinnedQuietCutIsUndoneOnceRebalancingIsOnAndNothingIsLost() {
        gm.send("PUT", "/switches/rebalancing?realm=1", Map.of("on", false, "reason", "a test"))
                .is(200);
        gm.send("DELETE", "/cells/" + cells("plain").get(0).get("id").stringValue() + "/split", "")
                .is(200);
        bo.close();
        await().during(Duration.ofSeconds(3)).until(() -> cells("plain").size() == 2);
        gm.send("PUT", "/switches/rebalancing?realm=1", Map.of("on", true, "reason", "a test"))
                .is(200);

        await().until(() ->
                gm.zones().stream().mapToInt(zone -> zone.get("cells").asInt()).sum() == 2);
        await().untilAsserted(() -> assertThat(cells("plain"))
                .map(cell -> cell.get("entities").asInt())
                .containsExactly(10_001));
        players.remove(bo);
        bo = enter();
    }

    @Test
    @Order(5)
    void aFullLineOpensAnotherToWhichPlayersCanSwitchAndWhichClosesWhenEmpty() {
        TestPlayer cy = enter();
        List.of(al, bo, cy).forEach(player -> teleport(player, "town", 5, 5));
        assertThat(gm.player(cy.id()).get("line").asInt()).isEqualTo(2);
        await().untilAsserted(
                        () -> assertThat(cy.request("lines.list").toString())
                                .isEqualTo(
                                        "{\"current\":2,\"capacity\":2,\"lines\":[{\"line\":1,\"players\":2},{\"line\":2,\"players\":1}]}"));
        assertThat(cy.player().view().others()).isEmpty();
        assertThatThrownBy(() -> cy.request("lines.switch", Map.of("line", 1))).hasMessageContaining("full");

        await().until(() -> bo.request("lines.list").get("lines").size() == 2);
        bo.request("lines.switch", Map.of("line", 2));
        cy.awaitSeeing(bo.id());
        al.awaitNotSeeing(bo.id());

        List.of(bo, cy).forEach(player -> teleport(player, "plain", 7990, 8000));
        await().until(() -> spaces("town").size() == 1);
    }

    @Test
    @Order(6)
    void anInstanceIsPrivateSurvivesItsZoneAndClosesWhenEmpty() {
        TestPlayer cy = players.get(players.size() - 1);
        al.request("delve", Map.of("name", "ours"));
        bo.request("delve", Map.of("name", "ours"));
        cy.request("delve", Map.of("name", "other"));
        List.of(al, bo, cy).forEach(player -> player.awaitMap("vault"));
        al.awaitSeeing(bo.id());
        al.request("dig");
        assertThat(spaces("vault"))
                .map(space -> space.get("instance").stringValue() + space.get("players"))
                .containsExactlyInAnyOrder("ours2", "other1");

        String zone = gm.player(al.id()).get("zone").stringValue();
        gm.post("/zones/" + zone + "/drain", "").is(202);
        await().until(() -> !gm.player(al.id()).get("zone").stringValue().equals(zone));
        al.request("wallet.get");
        gm.send("DELETE", "/zones/" + zone + "/drain", "").is(202);
        assertThat(al.player().view().others()).map(Entity::kind).containsExactlyInAnyOrder("player", "herd");
        assertThat(cy.player().view().others()).isEmpty();

        al.request("surface");
        al.awaitMap("town");
        bo.request("surface");
        cy.close();
        players.remove(cy);
        await().until(() -> spaces("vault").isEmpty());
        players.add(cy.enterAgain(servers.url()));
        assertThat(players.get(players.size() - 1).position())
                .as("back where it came from")
                .isEqualTo(new Point(7990, 8000));
    }

    @Test
    @Order(7)
    void aCrowdOnOneSpotBecomesLayersAndANewZoneTakesAShare() {
        teleport(al, "plain", 7990, 8000);
        while (players.size() < 12) {
            enter();
        }
        await().untilAsserted(() -> assertThat(cells("plain"))
                .hasSize(2)
                .allMatch(cell -> cell.get("maxX").asInt() == 16_000));
        assertThat(cells("plain")).map(cell -> cell.get("zone").stringValue()).doesNotHaveDuplicates();

        servers.cluster().add(Service.ZONE);

        await().untilAsserted(() -> assertThat(gm.zones())
                .hasSize(3)
                .allMatch(zone -> zone.get("players").asInt() > 0));
        players.forEach(player -> player.request("nudge", Map.of("target", bo.id())));
        await().until(() ->
                al.awaitSeeing(bo.id()).get(Nudges.class).orElseThrow().count() == 12);
        await().until(() -> players.stream()
                .allMatch(it -> it.player().view().others("player").size() == 11));
    }

    private static TestPlayer enter() {
        players.add(TestPlayer.enter(servers.url()));
        return players.get(players.size() - 1);
    }

    private static void teleport(TestPlayer player, String map, double x, double y) {
        gm.post("/players/" + player.id() + "/teleport", Map.of("map", map, "x", x, "y", y));
        await().until(() -> player.map().equals(map) && player.position().equals(new Point(x, y)));
    }

    private static List<JsonNode> cells(String map) {
        return List.copyOf(gm.get("/maps/" + map + "/cells")
                .is(200)
                .json()
                .required("items")
                .values());
    }

    private static List<JsonNode> spaces(String map) {
        return List.copyOf(gm.get("/maps/" + map + "/spaces")
                .is(200)
                .json()
                .required("items")
                .values());
    }
}
