package dev.tessera.tests.stores;

import static dev.tessera.tests.harness.Patience.throughOutages;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.infra.cluster.Service;
import dev.tessera.store.redis.Keys;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestPlayer;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("apart")
@Tag("slow")
class ControlsSurviveTest {
    @Test
    void aBanOutlastsAnOutageOfRedisAndControlsOutlastAWipeAndNewProcesses(@TempDir Path folder) {
        try (RedisServers redis = new RedisServers(folder.resolve("redis"));
                Stage stage = Stage.small(folder.resolve("cluster"), redis.startSingle(), Map.of())) {
            GameMaster gm = GameMaster.of(stage.cluster);
            TestPlayer cheat = stage.enter(0);
            TestPlayer tester = stage.enter(0);
            TestPlayer player = stage.enter(0);
            gm.send("PUT", "/switches/trading", Map.of("on", false, "reason", "a bug"))
                    .is(200);

            RedisServers.Server server = redis.primary();
            server.kill();
            gm.post("/players/" + cheat.id() + "/ban", Map.of("reason", "cheating"))
                    .is(202);
            server.start();
            assertSentAway(cheat, "banned");

            gm.send(
                    "PUT",
                    "/maintenance",
                    Map.of(
                            "reason",
                            "an update",
                            "seconds",
                            0,
                            "allowedCharacters",
                            List.of(tester.id().toString())));
            assertSentAway(player, "maintenance");
            stage.cluster.member("world").stop();
            server.call("FLUSHALL");
            throughOutages("the gateway keeps what it knew")
                    .during(Duration.ofMillis(600))
                    .untilAsserted(() -> assertThatThrownBy(() -> tester.request("trade.open", Map.of("partner", "1")))
                            .hasMessageStartingWith("switched_off"));

            stage.cluster.add(Service.WORLD);
            throughOutages("world has published the controls again")
                    .until(() -> stage.store.redis().hasKey(Keys.CONTROLS));
            URI newGateway = stage.cluster.add(Service.GATEWAY).httpUrl();
            assertThatThrownBy(() -> player.enterAgain(newGateway)).hasMessageStartingWith("maintenance");
        }
    }

    private static void assertSentAway(TestPlayer player, String code) {
        throughOutages("the player is sent away")
                .until(() -> player.player().endedBy().isPresent());
        assertThat(player.player().endedBy().orElseThrow().code()).isEqualTo(code);
    }
}
