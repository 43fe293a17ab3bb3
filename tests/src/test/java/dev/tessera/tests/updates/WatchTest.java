package dev.tessera.tests.updates;

import static dev.tessera.tests.harness.Patience.await;
import static dev.tessera.tests.updates.Edition.serving;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.Launcher;
import dev.tessera.tests.harness.TestPlayer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** A developer edits a game under {@code ./tessera up}, and between its runs. Each step builds on the last. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("apart")
@Tag("slow")
class WatchTest {
    private static final String PASSWORD = "a watch test's password";

    @TempDir
    static Path game;

    @TempDir
    static Path data;

    @Test
    @Order(1)
    void eachChangeIsTakenOrRefusedWithItsCauseAndARebuildUndoesNoRollBack() throws IOException {
        new Edition("one").writeTo(game);
        try (Launcher up = up("--watch");
                TestPlayer al = TestPlayer.enter(up.awaitReady())) {
            Files.writeString(game.resolve("content/maps/yard.yml"), "tiles: [unclosed");
            awaitOutput(up, "Refused version", "content/maps/yard.yml, line 1");
            assertThat(serving(al)).isEqualTo("one");

            new Edition("regretted").writeTo(game);
            awaitOutput(up, "Updated to version");
            await().until(() -> serving(al).equals("regretted"));
            rollBack(up);
            await().until(() -> serving(al).equals("one"));
            new Edition("regretted").writeTo(game);
            awaitOutput(up, "The folder still holds version");
            assertThat(serving(al)).isEqualTo("one");

            new Edition("two").writeTo(game);
            await().until(() -> serving(al).equals("two"));
            assertThat(al.player().reconnects()).isZero();
            al.request("alarm", Map.of("millis", 3_600_000));
        }
    }

    @Test
    @Order(2)
    void aGameThatWasEditedMeanwhileAndDoesNotFitStopsTheStartAndSaysWhatToDo() throws IOException {
        new Edition("three deaf").writeTo(game);
        try (Launcher up = up()) {
            assertThat(up.awaitExit()).isOne();
            assertThat(up.errors()).contains("no handler for the timer or message ring", "--force-game", "--data");
            assertThat(up.output()).doesNotContain("Ready");
        }
    }

    @Test
    @Order(3)
    void itCanBeForced() throws IOException {
        try (Launcher up = up("--force-game");
                TestPlayer bo = TestPlayer.enter(up.awaitReady())) {
            assertThat(up.output()).contains("Forced: It has no handler");
            assertThat(serving(bo)).isEqualTo("three");
            rollBack(up);
        }
    }

    @Test
    @Order(4)
    void aGameMastersChoiceOutlastsARestartWhichSaysSo() {
        try (Launcher up = up();
                TestPlayer cy = TestPlayer.enter(up.awaitReady())) {
            assertThat(serving(cy)).isEqualTo("two");
            assertThat(up.output()).contains("which admin chose, and not the one in " + game);
        }
    }

    @Test
    @Order(5)
    void aGameThatWasEditedMeanwhileAndFitsRunsFromTheStart() throws IOException {
        new Edition("four").writeTo(game);
        try (Launcher up = up();
                TestPlayer di = TestPlayer.enter(up.awaitReady())) {
            assertThat(serving(di)).isEqualTo("four");
        }
    }

    private static Launcher up(String... flags) {
        return Launcher.up(
                Map.of("TESSERA_ADMIN_PASSWORD", PASSWORD),
                data,
                Stream.concat(Stream.of("--game", game.toString()), Stream.of(flags))
                        .toArray(String[]::new));
    }

    private static void rollBack(Launcher up) {
        Matcher console = Pattern.compile("console is at (\\S+)").matcher(up.output());
        assertThat(console.find()).isTrue();
        GameMaster gm = new GameMaster(URI.create(console.group(1)), "").signedIn(PASSWORD);
        assertThat(gm.post("/game/rollback", "").status()).isIn(200, 202);
    }

    private static void awaitOutput(Launcher up, String... words) {
        await().untilAsserted(() -> assertThat(up.output()).contains(words));
    }
}
