package dev.tessera.tests.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.tessera.tests.harness.Patience.await;
import static dev.tessera.tests.harness.TestPlayer.uniqueName;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import dev.tessera.infra.machine.Installation;
import dev.tessera.node.game.GameFiles;
import dev.tessera.tests.harness.GameJar;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.HopelessRoom;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A game master works through the console. Each part builds on those before. */
@Tag("slow")
class ConsoleTest {
    private static final String TEXT = "你好 مرحبا 🐺 <img src=x onerror=alert(1)>";
    private static final String PASSWORD = "a console test's password";

    private final GameMaster gm = GameMaster.of(TestCluster.shared().cluster());
    private final String username = uniqueName().toLowerCase(Locale.ROOT);
    private Tab tab;

    @Test
    void anAdminRunsTheGameAndAViewerOnlyLooks() {
        gm.post("/staff", Map.of("username", username, "password", PASSWORD, "role", "admin"))
                .is(201);
        try (var chromium = new Chromium();
                var al = TestPlayer.enter(TestCluster.shared().url());
                var bo = TestPlayer.enter(TestCluster.shared().url())) {
            tab = new Tab(chromium.newProfile(), gm.url().resolve("/console/#/players"));
            tab.page.setViewportSize(1200, 800);
            tab.submitCredentials(username, PASSWORD, "Sign in");
            assertThat(tab.page.locator("h1")).hasText("Players");

            assertThat(visitAll(".side nav a")).hasSize(20);
            open("Trace");
            assertThat(visitAll(".tabs a")).contains("Check the books");
            splitAndMerge();
            find(al);
            assertThat(visitAll(".tabs a")).contains("Saved records", "Audit");
            grantOnceDespiteALostAnswer(al);
            judgeAReport(al, bo);
            followAScore(al);
            saveAReplay(al);
            mailFromAFile(al, bo);
            updateAndRollBack(al);
            lookAsAViewer(al);

            changeOwnAccount(Map.of("disabled", true));
            assertThat(tab.page.locator("main")).containsText("Your session has ended");
            assertThat(tab.errors).allMatch(error -> error.contains("401"));
        } finally {
            changeOwnAccount(Map.of("disabled", true));
        }
    }

    /** Follows each of these links, and returns their texts. */
    private List<String> visitAll(String selector) {
        Locator links = tab.page.locator(selector);
        assertThat(links.first()).isVisible();
        List<String> titles = links.allTextContents();
        for (int index = 0; index < titles.size(); index++) {
            links.nth(index).dispatchEvent("click");
            assertThat(links.nth(index)).hasAttribute("aria-current", "page");
            awaitLoaded();
        }
        return titles;
    }

    private void saveAReplay(TestPlayer player) {
        long room = HopelessRoom.open(player);
        open("Rooms");
        Locator row = tab.page.locator("tr", new Page.LocatorOptions().setHasText(player.name()));
        assertThat(row).containsText("failed");

        Path saved =
                tab.page.waitForDownload(() -> row.locator("button").click()).path();

        Assertions.assertThat(saved).content().contains("\"room\":\"" + room + "\"");
    }

    private void splitAndMerge() {
        List<String> before = cells();
        open("Live map");
        try {
            tab.click("Cell " + before.get(0), "Split left–right");
            tab.page.locator("canvas").click();
            confirm("Split");
            String added = cells().stream()
                    .filter(cell -> !before.contains(cell))
                    .findFirst()
                    .orElseThrow();
            Locator changes = tab.page.getByRole(AriaRole.LOG);
            assertThat(changes).containsText("Cell " + added + " split off cell " + before.get(0));

            tab.click("Cell " + added);
            tab.page.reload();
            tab.click("Merge");
            confirm("Merge");
            assertThat(changes).containsText("Cell " + added + " merged into cell " + before.get(0));
            assertThat(tab.button("Cell " + added)).hasCount(0);
            assertThat(cells()).isEqualTo(before);
        } finally {
            cells().stream()
                    .filter(cell -> !before.contains(cell))
                    .forEach(cell -> gm.post("/cells/" + cell + "/merge", ""));
        }
    }

    private void find(TestPlayer player) {
        tab.field("Find a player").fill(player.name());
        tab.field("Find a player").press("Enter");
        open(player.name());
        assertThat(tab.page.locator("h1")).containsText(player.name() + "online");
    }

    private void grantOnceDespiteALostAnswer(TestPlayer al) {
        long before = goldOf(al);
        tab.page.route(
                "**/grants",
                route -> {
                    route.fetch();
                    route.abort();
                },
                new Page.RouteOptions().setTimes(1));
        open("Inventory");
        tab.click("Grant");
        tab.field("Amount 1").fill("70");
        submit("Grant");
        assertThat(tab.page.getByRole(AriaRole.ALERT)).containsText("The server did not answer");
        expectError("/grants");
        assertThat(goldOf(al)).isEqualTo(before + 70);

        tab.click("Cancel", "Grant");
        assertThat(dialog()).containsText("The last attempt got no answer");
        tab.field("Amount 1").fill("70");
        confirm("Grant");
        assertThat(goldOf(al)).isEqualTo(before + 70);

        tab.click("Grant");
        tab.field("Amount 1").fill("70");
        confirm("Grant");
        assertThat(rowWith("gold")).containsText(Long.toString(before + 140));
    }

    private void judgeAReport(TestPlayer al, TestPlayer bo) {
        al.request("chat.whisper", Map.of("name", bo.name(), "text", TEXT));
        bo.request("chat.report", Map.of("name", al.name(), "reason", TEXT));
        open("Reports and flags");
        assertThat(tab.field("Messages")).containsText(TEXT);
        assertThat(tab.page.locator("img")).hasCount(0);
        tab.click("Resolve");
        confirm("Resolve");
        assertThat(tab.page.locator("main")).containsText("No open chat reports");

        tab.click("Mute");
        confirm("Mute");
        assertThat(tab.button("Unmute")).isVisible();
        open("Account");
        assertThat(rowWith(username)).containsText(TEXT);
        open("Audit");
        assertThat(rowWith("player.mute")).containsText(TEXT);
        assertThat(tab.page.locator("img")).hasCount(0);
    }

    private void followAScore(TestPlayer al) {
        assertThatThrownBy(() -> al.request("give", Map.of("to", al.id(), "gold", -5)))
                .hasMessageContaining("yourself");
        await().until(() -> !gm.list("/flags/scores?player=" + al.id()).isEmpty());
        open("Cheat flags");
        assertThat(rowWith(al.name()).first()).containsText(al.name() + "11negative-gift");

        open(al.name());
        open("Reports and flags");
        assertThat(tab.page.locator(".figures")).hasText("Violation score1");
        tab.click("Resolve");
        confirm("Resolve");
        assertThat(tab.page.locator(".figures")).hasText("Violation score0");
    }

    private void mailFromAFile(TestPlayer al, TestPlayer bo) {
        open("Reward mail");
        tab.click("From a CSV file");
        tab.field("Subject").fill(TEXT);
        confirm("Save the draft");

        upload("name;gold\r\n" + al.name() + ";5\r\n" + bo.name() + ";lots\r\n");
        assertThat(tab.page.locator("tbody tr")).hasText(Pattern.compile("^3.*gold"));
        expectError("/recipients");
        assertThat(tab.button("Send")).hasCount(0);

        upload("name;gold\r\n" + al.name() + ";5\r\n" + bo.name() + ";7\r\n");
        assertThat(rowWith(bo.name())).containsText("7 goldwaiting");
        tab.click("Send");
        dialog().getByText("Send", new Locator.GetByTextOptions().setExact(true))
                .last()
                .click();
        assertThat(tab.page.locator("h1")).hasText(TEXT + " done");
        bo.awaitEvent("mail.received");
        assertThat(tab.page.locator("img")).hasCount(0);
    }

    /** The new version only has one more file, so that other tests' players see no difference. */
    private void updateAndRollBack(TestPlayer al) {
        String before = gm.get("/game/versions").text("current");
        Map<String, byte[]> content = new TreeMap<>();
        GameFiles.contentFiles(Installation.current().sampleGame().resolve("content"))
                .forEach((path, file) ->
                        content.put("content/" + path, assertDoesNotThrow(() -> Files.readAllBytes(file))));
        open("Updates");
        assertThat(rowWith("meadow").first()).containsText(before + "current");
        try {
            tab.click("Upload a version");
            content.put("content/maps/swamp.yml", "tiles: [unclosed".getBytes(UTF_8));
            tab.field("File").setInputFiles(new FilePayload("game.zip", "application/zip", GameJar.zip(content)));
            submit("Upload");
            assertThat(dialog().getByRole(AriaRole.ALERT)).containsText("content/maps/swamp.yml");
            expectError("/game/versions");

            content.put("content/notes.txt", content.remove("content/maps/swamp.yml"));
            tab.field("File").setInputFiles(new FilePayload("game.zip", "application/zip", GameJar.zip(content)));
            confirm("Upload");
            String after = gm.get("/game/versions").text("current");
            assertThat(after).isNotEqualTo(before);
            assertThat(rowWith("meadow").first()).containsText(after + "current");
            assertThat(rowWith("refused").first()).containsText(TEXT + "content/maps/swamp.yml");
            tab.page.screenshot(new Page.ScreenshotOptions().setPath(Path.of("target", "console-updates.png")));

            tab.click("Roll back");
            confirm("Roll back");
            assertThat(rowWith("meadow").first()).containsText(before + "current");
            assertThat(tab.page.locator("img")).hasCount(0);
            assertThat(al.player().reconnects()).isZero();
        } finally {
            gm.post("/game/versions/" + before + "/activate", "");
        }
    }

    private void lookAsAViewer(TestPlayer al) {
        changeOwnAccount(Map.of("role", "viewer"));
        tab.page.reload();
        assertThat(tab.page.locator(".side nav a")).hasText(new String[] {
            "Overview",
            "Live map",
            "Rooms",
            "Realms",
            "Players",
            "Accounts",
            "Matches",
            "Trace",
            "Paid orders",
            "Reward mail",
            "Maintenance",
            "Switches",
            "Updates"
        });
        for (String page : List.of("Overview", "Maintenance", "Switches", "Updates")) {
            open(page);
            assertThat(tab.page.locator("main button")).hasCount(0);
        }
        find(al);
        for (String part : List.of("State", "Inventory", "Account")) {
            open(part);
            assertThat(tab.page.locator("main button")).hasCount(0);
        }
        open("Live map");
        tab.click("Cell " + cells().get(0));
        assertThat(tab.page.locator(".panel")).containsText("Covers");
        assertThat(tab.page.locator(".panel button:not([aria-pressed])")).hasCount(0);
    }

    private void open(String link) {
        tab.page
                .getByRole(
                        AriaRole.LINK, new Page.GetByRoleOptions().setName(link).setExact(true))
                .first()
                .click();
        // The page changes in a task after the click's.
        tab.page.evaluate("() => new Promise(requestAnimationFrame)");
        awaitLoaded();
    }

    private void awaitLoaded() {
        assertThat(tab.page.locator(".remote[aria-busy]")).hasCount(0);
        assertThat(tab.page.getByRole(AriaRole.ALERT).allTextContents()).isEmpty();
        assertThat(tab.errors).isEmpty();
    }

    private void submit(String button) {
        Locator submit = dialog().locator("button.primary");
        assertThat(submit).hasText(button);
        tab.field("Reason").fill(TEXT);
        submit.click();
    }

    private void confirm(String button) {
        submit(button);
        assertThat(dialog()).hasCount(0);
    }

    private void upload(String csv) {
        tab.field("CSV file").setInputFiles(new FilePayload("rewards.csv", "text/csv", csv.getBytes(UTF_8)));
        tab.click("Check the file");
    }

    /** Chromium logs every request that fails. */
    private void expectError(String route) {
        tab.page.waitForCondition(() -> tab.errors.removeIf(error -> error.contains(route)));
    }

    private Locator dialog() {
        return tab.page.getByRole(AriaRole.DIALOG);
    }

    private Locator rowWith(String text) {
        return tab.page.locator("tbody tr", new Page.LocatorOptions().setHasText(text));
    }

    private List<String> cells() {
        return gm.get("/maps/meadow/cells")
                .is(200)
                .json()
                .required("items")
                .valueStream()
                .map(cell -> cell.required("id").stringValue())
                .toList();
    }

    private long goldOf(TestPlayer player) {
        return gm.player(player.id()).required("balances").path("gold").asLong(0);
    }

    private void changeOwnAccount(Map<String, ?> change) {
        gm.send("PATCH", "/staff/" + username, change).is(200);
    }
}
