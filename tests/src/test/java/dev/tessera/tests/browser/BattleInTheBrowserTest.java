package dev.tessera.tests.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.BoundingBox;
import dev.tessera.infra.bots.BotRunner;
import dev.tessera.protocol.play.Replay;
import dev.tessera.protocol.room.RoomJson;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A battle takes its own time: about a minute. */
@Tag("apart")
@Tag("slow")
class BattleInTheBrowserTest {
    private static final Path GAME = NodeTools.CHECKOUT.resolve("examples/battle");
    private static final int BATTLE_MILLIS = 180_000;

    @TempDir
    static Path folder;

    private static Chromium chromium;
    private static TestCluster cluster;

    @BeforeAll
    static void start() {
        chromium = new Chromium();
        cluster = TestCluster.start(plan -> plan.game(GAME));
    }

    @AfterAll
    static void stop() {
        try (Chromium browser = chromium) {
            cluster.close();
        }
    }

    @Test
    void aPersonFightsABotWhileAnotherWatchesAndThenViewsTheReplay() throws IOException {
        try (BotRunner bots = BotRunner.start(cluster.url(), GAME, folder.resolve("bots"), 1)) {
            Tab al = enter("Al");
            al.click("Fight a bot");
            assertThat(al.part("clock")).hasText(Pattern.compile("[1-9]"));
            int seat = seatOf(al);
            BoundingBox sea = al.part("open-sea").boundingBox();
            al.page.mouse().click(sea.x + sea.width / 2, sea.y + sea.height / 2);
            assertThat(al.part("points-" + seat)).not().hasText("0");

            Tab bo = enter("Bo");
            assertThat(bo.part("live")).containsText("Al");
            photograph(bo, "harbour");
            bo.click("Watch");
            assertThat(bo.part("name-" + seat)).hasText("Al");
            assertThat(al.part("clock")).hasText(Pattern.compile("0:(1[2-9]|[2-5].)|^1:"));
            al.page.reload();
            assertThat(al.part("name-" + seat)).hasText("Al (you)");
            drainTheRoomsZone();
            al.page.keyboard().press("b");
            al.page.keyboard().press("w");
            al.page.keyboard().press("q");
            photograph(al, "fight");

            assertThat(al.part("result")).isVisible(new LocatorAssertions.IsVisibleOptions().setTimeout(BATTLE_MILLIS));
            String proof = al.part("proof").textContent();
            assertThat(bo.part("proof")).hasText(proof);
            photograph(al, "result");
            al.click("Watch the replay");
            Path file = folder.resolve("replay.json");
            al.page.waitForDownload(() -> al.part("save").click()).saveAs(file);

            Replay replay =
                    RoomJson.read(Files.readString(file), Replay.newBuilder()).build();
            String checksum = "%08x".formatted(replay.getEnd().getChecksum());
            int frames = replay.getEnd().getFrame();
            assertThat(proof).isEqualTo("The server replayed %d frames, to the checksum %s.", frames, checksum);
            assertThat(replay.getEnd().getDroppedList()).isEmpty();
            assertThat(replay.getEnd().getScoresList()).anyMatch(points -> points >= 120);
            assertThat(shipsOrdered(replay, seat)).containsExactly(0b11111, 0, 0b11111);
            assertThat(shipsOrdered(replay, 1 - seat)).hasSizeGreaterThan(5);

            al.field("Speed").selectOption("16");
            assertThat(al.part("check")).hasText("✓ Frame " + frames + " has " + checksum);
            assertThat(al.part("points-" + seat))
                    .hasText(String.valueOf(replay.getEnd().getScores(seat)));
            al.click("Again", "Pause");
            al.field("Frame").fill("200");
            assertThat(al.part("clock")).hasText("0:10");
            photograph(al, "replay");

            bo.click("To the harbour");
            refusesWhatIsNoTrueReplay(bo, replay);
            close(al, bo);
        }
    }

    @Test
    void twoPeopleMeetAndOneSurrenders() {
        Tab cy = enter("Cy");
        Tab di = enter("Di");
        List.of(cy, di).forEach(tab -> tab.click("Fight a person"));
        List.of(cy, di).forEach(tab -> tab.click("Accept"));
        assertThat(cy.part("clock")).hasText(Pattern.compile("[1-9]"));

        cy.page.onceDialog(dialog -> dialog.accept());
        cy.click("Surrender");

        assertThat(cy.part("verdict")).hasText("Defeat");
        assertThat(di.part("verdict")).hasText("Victory");
        assertThat(di.part("summary")).hasText("Cy surrendered.");
        di.click("To the harbour");
        assertThat(di.part("purse")).hasText("10 doubloons");
        di.click("Replay");
        assertThat(di.part("banner")).hasText("Di wins. Cy surrendered.");
        close(cy, di);
    }

    private static void drainTheRoomsZone() {
        GameMaster gm = GameMaster.of(cluster.cluster());
        String room = "/rooms/" + gm.list("/rooms").get(0).get("id").asString();
        String zone = gm.get(room).text("zone");
        gm.post("/zones/" + zone + "/drain", "").is(202);
        await().until(() -> !List.of("", zone).contains(gm.get(room).text("zone")));
    }

    private static void photograph(Tab tab, String name) {
        tab.page.screenshot(new Page.ScreenshotOptions().setPath(Path.of("target/battle-" + name + ".png")));
    }

    private static void refusesWhatIsNoTrueReplay(Tab tab, Replay replay) throws IOException {
        Locator picker = tab.field("Open a replay file");
        picker.setInputFiles(Files.writeString(folder.resolve("other.json"), "{\"format\": 2}"));
        assertThat(tab.part("problem")).containsText("its format is 2");

        Replay.Builder forged = replay.toBuilder().clearFrames();
        forged.getSetupBuilder().getSeatsBuilder(0).setName("<b>Al</b>");
        picker.setInputFiles(Files.writeString(folder.resolve("forged.json"), RoomJson.write(forged.build())));
        assertThat(tab.part("name-0")).hasText("<b>Al</b>");
        assertThat(tab.part("banner")).containsText("but the match's was");
    }

    private static Tab enter(String name) {
        Tab tab = new Tab(chromium.newProfile(), cluster.url());
        tab.field("Your name").fill(name);
        tab.click("Come aboard");
        assertThat(tab.part("captain")).hasText(name);
        return tab;
    }

    private static int seatOf(Tab tab) {
        return tab.part("name-0").textContent().endsWith("(you)") ? 0 : 1;
    }

    /** The first byte of each of a seat's orders. */
    private static List<Integer> shipsOrdered(Replay replay, int seat) {
        return replay.getFramesList().stream()
                .flatMap(frame -> frame.getInputsList().stream())
                .filter(input -> input.getSeat() == seat)
                .map(input -> (int) input.getData().byteAt(0))
                .toList();
    }

    private static void close(Tab... tabs) {
        for (Tab tab : tabs) {
            assertThat(tab.errors).isEmpty();
            tab.page.context().close();
        }
    }
}
