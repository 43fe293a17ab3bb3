package dev.tessera.tests.rooms;

import static dev.tessera.tests.harness.Patience.patiently;

import dev.tessera.game.EntityId;
import dev.tessera.infra.machine.Installation;
import dev.tessera.tests.harness.Cleanup;
import dev.tessera.tests.harness.GameJar;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;
import org.springframework.util.FileSystemUtils;

/** Tests with servers of their own, which run the {@link Race}. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("apart")
@Tag("slow")
abstract class OnRaceCourse {
    static final long PRIZE = 10;

    private final boolean processes;
    final Cleanup cleanup = new Cleanup();
    final Path game = cleanup.temporaryFolder();
    TestCluster servers;
    GameMaster gm;

    OnRaceCourse(boolean processes) {
        this.processes = processes;
    }

    @BeforeAll
    void start() throws IOException {
        FileSystemUtils.copyRecursively(
                Installation.current().sampleGame().resolve("content/maps"), game.resolve("content/maps"));
        Files.writeString(
                Files.createDirectories(game.resolve("content/tables")).resolve("prizes.csv"), "gold\n" + PRIZE + "\n");
        GameJar.write(Race.class, game);
        servers = TestCluster.start(plan -> plan.game(game).processes(processes));
        cleanup.add(servers::close);
        gm = GameMaster.of(servers.cluster());
    }

    @AfterAll
    void stop() {
        cleanup.close();
    }

    TestPlayer enter() {
        TestPlayer player = TestPlayer.enter(servers.url());
        cleanup.add(player::close);
        return player;
    }

    static EntityId challenge(TestPlayer from, String mode, TestPlayer... others) {
        return new EntityId(Long.parseLong(from.request(
                        "challenge",
                        Map.of(
                                "mode",
                                mode,
                                "others",
                                Stream.of(others).map(TestPlayer::id).toList()))
                .get("room")
                .asString()));
    }

    String zoneOf(EntityId room) {
        return patiently()
                .ignoreExceptions()
                .until(() -> gm.get("/rooms/" + room).text("zone"), zone -> !zone.isEmpty());
    }
}
