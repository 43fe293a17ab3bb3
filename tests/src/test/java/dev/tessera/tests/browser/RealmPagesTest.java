package dev.tessera.tests.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.tessera.infra.cluster.Service;
import dev.tessera.infra.machine.Ports;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A game master opens, caps and merges a realm in the console, while a player meets it on the sample page and in the viewer. */
@Tag("apart")
@Tag("slow")
class RealmPagesTest {
    private static final String EAST = "东 <img src=x onerror=alert(1)>";

    @Test
    void aRealmIsOpenedPlayedInAndMerged() {
        try (Ports ports = new Ports()) {
            int port = ports.free();
            // Another origin than the page's, as a region is.
            String region = "http://localhost:" + port;
            Map<String, String> settings = Map.of(
                    "TESSERA_LOGIN_REGIONS_EU_URL",
                    region,
                    "TESSERA_GATEWAY_ALLOWED_ORIGINS",
                    "http://127.0.0.1:" + port);
            try (var servers = TestCluster.start(
                            plan -> plan.ports(port, 0).settings(settings).replicas(Service.ZONE, 1));
                    var chromium = new Chromium();
                    var resident = TestPlayer.enter(servers.url(), "1", "Al")) {
                Tab console = new Tab(
                        chromium.newProfile(),
                        GameMaster.of(servers.cluster()).url().resolve("/console/#/realms"));
                console.submitCredentials("admin", servers.cluster().data().secret("admin-password"), "Sign in");
                open(console);

                Tab al = new Tab(chromium.newProfile(), servers.url());
                al.click("Play as a guest");
                al.part("realm").selectOption("2");
                assertThat(al.part("lobby")).hasAttribute("aria-busy", "false");
                al.createCharacter("Al");
                al.play("Al");
                assertThat(al.sockets).containsExactly(region.replace("http", "ws") + "/play");

                Tab viewer = new Tab(chromium.newProfile(), servers.url().resolve("/viewer/"));
                viewer.part("realm").selectOption("2");
                viewer.field("Name").fill("Bo");
                viewer.click("Enter");
                assertThat(viewer.part("status")).hasText("Number 1 in the queue");

                merge(console);
                assertThat(viewer.part("problem")).containsText("merging into Realm 1");
                al.click("Back to characters");
                al.page.reload();
                al.click("Rename Al 2");
                al.field("New name").fill("Alder");
                al.click("Rename");
                al.play("Alder");
                await().until(() -> resident.player().view().others().stream()
                        .anyMatch(other -> other.name().equals("Alder")));
                assertThat(List.of(console.errors, al.errors, viewer.errors)).allMatch(List::isEmpty);
            }
        }
    }

    private static void open(Tab console) {
        console.click("Open a realm");
        console.field("Name").fill(EAST);
        console.field("Capacity").fill("1");
        console.field("Reason").fill("a test");
        console.click("Open it");
        console.page.getByText(EAST).click();
        assertThat(console.page.locator("h1")).containsText(EAST);
    }

    private static void merge(Tab console) {
        console.field("Dry run of a merge into").selectOption("1");
        assertThat(console.page.getByText("Al 2")).isVisible();
        console.page.screenshot(new Page.ScreenshotOptions().setPath(Path.of("target", "realm-dry-run.png")));
        console.click("Merge into Realm 1");
        console.field("The name of the realm that ends").fill("Realm 1");
        console.field("Reason").fill("a test");
        console.click("Merge");
        assertThat(console.page.getByRole(AriaRole.ALERT)).containsText("to confirm");
        console.field("The name of the realm that ends").fill(EAST);
        console.click("Merge");
        assertThat(console.page.locator("h1").first()).containsText("merged into realm 1");
    }
}
