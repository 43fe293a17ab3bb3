package dev.tessera.tests.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.tessera.infra.bots.BotRunner;
import dev.tessera.infra.machine.Installation;
import dev.tessera.tests.harness.TestCluster;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("apart")
@Tag("slow")
class BlobsInTheViewerTest {
    record Size(int mass) {}

    private final Path game = Installation.current().root().resolve("examples/blobs");

    @Test
    void botsGrowAndEatEachOtherWhileAPersonPlays(@TempDir Path state) {
        try (Chromium chromium = new Chromium();
                TestCluster cluster = TestCluster.start(plan -> plan.game(game));
                BotRunner bots = BotRunner.start(cluster.url(), game, state, 12)) {
            await().atMost(Duration.ofMinutes(2))
                    .pollInterval(Duration.ofSeconds(1))
                    .untilAsserted(() -> assertThat(bots.players()).anySatisfy(bot -> {
                        assertThat(bot.view()
                                        .self()
                                        .get(Size.class)
                                        .orElseThrow()
                                        .mass())
                                .isGreaterThan(80);
                        assertThat(bot.wallet().join().balances().get("trophies"))
                                .isPositive();
                    }));

            ViewerTab al = new ViewerTab(chromium, cluster.url(), "Al");
            al.send("dash");

            assertThat(al.part("log")).containsText("dash done");
            assertThat(al.part("self")).containsText("mass: ");
            assertThat(al.part("nearby")).containsText("food");
            assertThat(al.tab.errors).isEmpty();
            al.tab.page.screenshot(new Page.ScreenshotOptions().setPath(Path.of("target/blobs.png")));
        }
    }
}
