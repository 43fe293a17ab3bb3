package dev.tessera.tests.runtime;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.infra.machine.Ports;
import dev.tessera.infra.machine.Waiting;
import dev.tessera.tests.harness.Launcher;
import dev.tessera.tests.harness.Studio;
import dev.tessera.tests.harness.Tools;
import dev.tessera.tests.harness.Tutorial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code FirstGameTest} has no time for. */
@Tag("apart")
@Tag("slow")
class NewProjectsTest {
    private static final String PASSWORD = "a-long-enough-orchard-key";

    @TempDir
    Path folder;

    private Studio studio;

    @BeforeEach
    void makeStudio() throws IOException {
        studio = new Studio(folder);
    }

    @Test
    void aProjectWithAnyNameBuildsAndStaleArtifactsAreReplaced() throws IOException {
        // The shell spells the name, since this JVM may have no locale for it.
        String script = """
                name=$(printf 'class \\303\\234ber-3 \\346\\227\\245 & (it'"'"'s) 100%%')
                "$0" new "$name" && cd "$name" && LC_ALL=C.UTF-8 mvn -B package && ls target/*.zip && rm -r "$PWD"
                """;
        try (Launcher shell = Launcher.run(
                studio.environment(),
                List.of("/bin/sh", "-c", script, Launcher.script().toString()))) {
            assertThat(shell.awaitExit())
                    .as(() -> shell.output() + shell.errors())
                    .isZero();
            assertThat(shell.output())
                    .contains("Installing", "Tests run: 1, Failures: 0", "target/class-uber-3-it-s-100.zip");
        }
        assertThat(studio.tessera("new", folder.resolve("second"))).doesNotContain("Installing");

        Path jar;
        try (Stream<Path> files = Files.walk(studio.repository().resolve("dev/tessera/tessera-game-api"))) {
            jar = files.filter(file -> file.toString().matches(".*(?<!-sources)\\.jar"))
                    .findFirst()
                    .orElseThrow();
        }
        long size = Files.size(jar);
        Files.writeString(jar, "of another day");
        assertThat(studio.tessera("new", folder.resolve("third"))).contains("Installing");
        assertThat(jar).hasSize(size);
    }

    @Test
    void upShowsTheCompilersErrorsAndStartsNothing() throws IOException {
        Path project = folder.resolve("broken");
        studio.tessera("new", project);
        Files.writeString(
                project.resolve("src/main/java/game/Oops.java"), "package game;\nclass Oops { int i = \"\"; }");

        try (Launcher up = Launcher.up(studio.environment(), folder.resolve("data"), "--game", project.toString())) {
            assertThat(up.awaitExit()).isOne();
            assertThat(up.errors()).contains("does not build", "Oops.java:[2,", "incompatible types");
            assertThat(folder.resolve("data")).doesNotExist();
        }
    }

    @Test
    void upBuildsANewProjectAndTakesEachStepOfTheTutorial() throws IOException {
        Tools.require("curl");
        Tools.require("jq");
        Path project = folder.resolve("orchard");
        studio.tessera("new", project);
        Map<String, String> environment = new HashMap<>(studio.environment());
        environment.put("TESSERA_ADMIN_PASSWORD", PASSWORD);

        try (Ports ports = new Ports()) {
            String port = String.valueOf(ports.free());
            String[] flags = {"--game", project.toString(), "--watch", "--admin-port", port};
            try (Launcher up = Launcher.up(environment, folder.resolve("data"), flags)) {
                up.awaitReady();
                for (Tutorial.Step step : Tutorial.steps()) {
                    long before = updates(up);
                    if (step.applyTo(project).stream().anyMatch(file -> !file.startsWith("src/test"))) {
                        await(step.title).atMost(Waiting.START_LIMIT).until(() -> updates(up) > before);
                    }
                    if (step.title.equals("A live update")) {
                        String commands = "cd \"$0\"\n"
                                + step.commands().replace("8081", port).replace("curl ", "curl -f ");
                        try (Launcher shell =
                                Launcher.run(environment, List.of("/bin/sh", "-ec", commands, project.toString()))) {
                            assertThat(shell.awaitExit())
                                    .as(() -> shell.output() + shell.errors())
                                    .isZero();
                            assertThat(shell.output()).contains("\"changed\":true");
                        }
                    }
                }
                assertThat(updates(up)).isGreaterThanOrEqualTo(5);
                assertThat(up.output()).doesNotContain("does not build");
            }
        }
    }

    private static long updates(Launcher up) {
        return up.output()
                .lines()
                .filter(line -> line.startsWith("Updated to version"))
                .count();
    }
}
