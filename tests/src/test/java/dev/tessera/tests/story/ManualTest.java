package dev.tessera.tests.story;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.client.bot.BotBehaviour;
import dev.tessera.infra.bots.BotRunner;
import dev.tessera.infra.machine.Installation;
import dev.tessera.tests.harness.Launcher;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of docs/sdks.md as they are printed, with only the SDK on their class path. */
@Tag("slow")
class ManualTest {
    private final Installation installation = Installation.current();
    private final URI url = TestCluster.shared().url();
    private final String sdk = installation.classPath("clients/java").stream()
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));

    @TempDir
    private Path folder;

    @Test
    void theFirstProgramEntersAndDrinks() throws IOException {
        String name = TestPlayer.uniqueName();
        List<String> command = List.of(
                installation.java().toString(), "-cp", sdk, example("Visit").toString(), url.toString(), name);

        try (Launcher program = Launcher.run(Map.of(), command)) {
            assertThat(program.awaitExit()).as(program::errors).isZero();
            assertThat(program.output()).contains(name + " is in the meadow with Health[points=", "Potions left: 2");
        }
    }

    @Test
    void theBotWalksToTheVendor() throws IOException {
        Path classes = folder.resolve("classes");
        Path services = Files.createDirectories(classes.resolve("META-INF/services"));
        Files.writeString(services.resolve(BotBehaviour.class.getName()), "Shopper");
        run("javac", "-cp", sdk, "-d", classes.toString(), example("Shopper").toString());
        run("jar", "cf", folder.resolve("bots.jar").toString(), "-C", classes.toString(), ".");

        try (BotRunner runner = BotRunner.start(url, folder, folder.resolve("state"), 1)) {
            await().untilAsserted(() -> assertThat(runner.players())
                    .anySatisfy(bot -> assertThat(bot.view()
                                    .others("vendor")
                                    .get(0)
                                    .position()
                                    .distanceTo(bot.view().position()))
                            .isLessThan(0.75)));
        }
    }

    private Path example(String className) throws IOException {
        String source = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(installation.root().resolve("docs/sdks.md")))
                .results()
                .map(block -> block.group(1))
                .filter(block -> block.contains("public class " + className))
                .findFirst()
                .orElseThrow();
        return Files.writeString(folder.resolve(className + ".java"), source);
    }

    private static void run(String tool, String... arguments) {
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .as(tool)
                .isZero();
    }
}
