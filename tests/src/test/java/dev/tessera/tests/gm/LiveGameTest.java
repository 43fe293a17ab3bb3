package dev.tessera.tests.gm;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.client.RefusedException;
import dev.tessera.infra.cluster.Cluster;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The routes' side of the controls. What would disturb other tests' players is set for a realm that has none. */
class LiveGameTest {
    private static final Map<String, Object> OFF = Map.of("on", false, "reason", "a bug", "message", "Soon.");
    private static final Map<String, Object> ON = Map.of("on", true, "reason", "mended");

    private final Cluster cluster = TestCluster.shared().cluster();
    private final GameMaster gm = GameMaster.of(cluster);

    @Test
    void anAnnouncementReachesItsRealmOrAllWithItsKeyAndParams() {
        try (TestPlayer player = TestPlayer.enter(cluster.url())) {
            gm.post("/announcements?realm=77", Map.of("text", "Elsewhere")).is(200);
            gm.post("/announcements?realm=1", Map.of("text", "Двойной опыт!")).is(200);
            gm.post("/announcements", Map.of("text", "A feast", "key", "event.feast", "params", Map.of("days", 3)))
                    .is(200);

            assertThat(player.awaitEvent(
                                    "notice",
                                    notice -> notice.get("key").asString().equals("tessera.announcement"))
                            .get("text")
                            .asString())
                    .isEqualTo("Двойной опыт!");
            assertThat(player.awaitEvent("notice").at("/params/days").asInt()).isEqualTo(3);
            assertThat(player.events()).noneMatch(event -> event.name().equals("notice"));
        }
        gm.post("/announcements", Map.of("text", " ")).isProblem(400, "bad_text");
        gm.post("/announcements", Map.of("text", "x".repeat(501))).isProblem(400, "bad_text");
        gm.post("/announcements", Map.of("text", "x", "key", "tessera.muted")).isProblem(400, "bad_key");
        gm.post("/announcements", Map.of("text", "x", "params", Map.of("a", List.of())))
                .isProblem(400, "bad_params");
        gm.post("/announcements", Map.of("text", "x", "realm", "77")).isProblem(400, "bad_realm");
    }

    @Test
    void aRequestIsRefusedWithinASecondOfItsSwitchAndOnlyAGameMasterOfAllRealmsUndoesThat() {
        GameMaster local = gm.withKey("gm", Map.of("realms", List.of("1")));
        String path = "/switches/requests/lines.list";
        try (TestPlayer player = TestPlayer.enter(cluster.url())) {
            try {
                assertThat(gm.send("PUT", path, OFF)
                                .is(200)
                                .json()
                                .at("/items/0/request")
                                .asString())
                        .isEqualTo("lines.list");
                await().atMost(Duration.ofSeconds(1))
                        .untilAsserted(() -> assertThatThrownBy(() -> player.request("lines.list"))
                                .hasMessageStartingWith("switched_off")
                                .hasMessageEndingWith("Soon."));
                local.send("PUT", path, ON).isProblem(403, "wrong_realm");
                local.send("PUT", path + "?realm=1", ON).isProblem(409, "off_everywhere");
            } finally {
                gm.send("PUT", path, ON).is(200);
            }
            await().ignoreException(RefusedException.class)
                    .until(() -> player.request("lines.list").has("lines"));
        }
        gm.send("PUT", "/switches/weather", OFF).isProblem(404, "unknown_switch");
    }

    @Test
    void aMaintenanceKeepsItsStartWhenItsAllowListChangesAndIsHiddenFromOtherRealms() {
        String path = "/maintenance?realm=77";
        gm.send("PUT", path, Map.of("reason", "an update")).isProblem(400, "missing_field");
        gm.send("PUT", path, Map.of("reason", "an update", "seconds", 5, "allowedCharacters", List.of("Al")))
                .isProblem(400, "bad_allow_list");
        JsonNode first = gm.send("PUT", path, Map.of("reason", "an update", "seconds", 600))
                .is(200)
                .json()
                .at("/items/0");
        JsonNode second = gm.send(
                        "PUT", path, Map.of("reason", "the office", "allowedAddresses", List.of("192.0.2.77/24")))
                .is(200)
                .json()
                .at("/items/0");

        assertThat(second.get("state").asString()).isEqualTo("countdown");
        assertThat(second.get("startsAt")).isEqualTo(first.get("startsAt"));
        assertThat(second.at("/allowedAddresses/0").asString()).isEqualTo("192.0.2.0/24");
        assertThat(gm.withKey("viewer", Map.of("realms", List.of("1")))
                        .get("/maintenance")
                        .json()
                        .get("items"))
                .isEmpty();
        assertThat(gm.send("DELETE", path, "").is(200).json().get("items")).isEmpty();
        gm.send("DELETE", path, "").isProblem(404, "no_maintenance");
    }

    @Test
    void addressBansAreKeptInOneFormListedAndLifted() {
        Map<String, String> forms = Map.of(
                "198.51.100.77/24", "198.51.100.0/24",
                "::ffff:203.0.113.9", "203.0.113.9/32",
                "2001:DB8:0:0:0:0:0:1/64", "2001:db8::/64");
        forms.forEach((typed, kept) -> assertThat(
                        gm.post("/address-bans", Map.of("range", typed, "reason", "bots", "seconds", 60))
                                .is(200)
                                .text("range"))
                .isEqualTo(kept));
        for (String bad : List.of(
                "localhost",
                "198.51.100",
                "198.51.100.1/33",
                "198.051.100.1",
                "203.0.113.256",
                "192.0.2.0/7",
                "2001:db8::/15",
                "")) {
            gm.post("/address-bans", Map.of("range", bad, "reason", "bots", "seconds", 1))
                    .isProblem(400, "bad_address");
        }

        assertThat(ranges("limit=1")).containsExactlyInAnyOrderElementsOf(forms.values());
        assertThat(ranges("address=198.51.100.3")).containsExactly("198.51.100.0/24");
        gm.send("DELETE", "/address-bans?reason=over&range=198.51.100.3", "").isProblem(404, "not_banned");
        forms.keySet()
                .forEach(typed -> gm.send("DELETE", "/address-bans?reason=over&range=" + typed, "")
                        .is(200));
        assertThat(ranges("limit=1")).isEmpty();
    }

    private List<String> ranges(String query) {
        return gm.list("/address-bans?" + query).stream()
                .map(ban -> ban.get("range").asString())
                .toList();
    }
}
