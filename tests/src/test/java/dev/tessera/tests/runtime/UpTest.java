package dev.tessera.tests.runtime;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.infra.machine.Ports;
import dev.tessera.infra.machine.Waiting;
import dev.tessera.infra.process.Signal;
import dev.tessera.tests.harness.Launcher;
import dev.tessera.tests.harness.TestPlayer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** One data folder's life under {@code ./tessera up}. Starts are slow, so each step builds on the one before. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("apart")
@Tag("slow")
class UpTest {
    private static final List<String> STORES = List.of("postgres", "redis", "kafka");
    private static final List<String> REPLICAS = List.of("zone-1", "zone-2", "gateway-1", "world", "login", "social");

    @TempDir
    static Path folder;

    private Launcher launcher;
    private URI url;
    private TestPlayer player;

    @AfterAll
    void stopAll() {
        launcher.close();
        Launcher.endOrphans(data());
    }

    @Test
    @Order(1)
    void aPlayerCanEnterOnceItIsReady() throws IOException {
        launcher = Launcher.up(data(), "--gateways", "2", "--worlds", "2");
        url = launcher.awaitReady();
        URI second = URI.create(launcher.output().replaceFirst("(?s).*gateway-2 is at (\\S+).*", "$1"));

        try (TestPlayer first = TestPlayer.enter(url);
                TestPlayer other = TestPlayer.enter(second)) {
            first.awaitSeeing(other.id());
            player = first;
        }

        assertThat(launcher.output())
                .contains("world-2 is up")
                .endsWith("\nReady: http://127.0.0.1:" + url.getPort() + "\n");
        assertThat(launcher.output() + launcher.errors()).doesNotContain("INFO", "WARN");
        assertThat(data().resolve("logs/tessera.log")).content().contains("Started ZoneService");
    }

    @Test
    @Order(2)
    void itStartsAgainAfterItsOwnKillAndNowAsProcesses() {
        killAndStartAgain("--processes");

        assertThat(REPLICAS)
                .allSatisfy(
                        name -> assertThat(process(name).info().commandLine().orElseThrow())
                                .containsIgnoringCase(name.replaceFirst("-\\d", "") + "Service"));
        assertThat(REPLICAS)
                .allSatisfy(name -> assertThat(data().resolve("logs/" + name + ".log"))
                        .content()
                        .contains("Started"));
    }

    @Test
    @Order(3)
    void killedChildrenComeBackOnTheSamePorts() {
        Map<String, ProcessHandle> killed = List.of("gateway-1", "postgres", "redis", "kafka").stream()
                .collect(Collectors.toMap(name -> name, this::process));

        killed.values().forEach(Signal.KILL::send);

        await().atMost(Waiting.START_LIMIT).ignoreExceptions().untilAsserted(() -> {
            killed.forEach((name, old) -> assertThat(process(name)).isNotEqualTo(old));
            assertThat(Ports.accepts(url.getHost(), url.getPort())).isTrue();
            assertPlayerReturns();
        });
        assertThat(launcher.output()).contains("gateway-1 exited with code 137; restarting it");
    }

    @Test
    @Order(4)
    void itStartsAgainAfterAKillThatLeftAllProcessesRunning() {
        killAndStartAgain("--bots", "2");

        try (TestPlayer returned = player.enterAgain(url)) {
            await().atMost(Waiting.START_LIMIT)
                    .until(() -> !returned.player().view().others("player").isEmpty());
        }
    }

    @Test
    @Order(5)
    void ctrlCStopsEverythingAndTheStoresOnlyInTheirTurn() throws IOException {
        List<ProcessHandle> children = launcher.descendants();
        assertThat(children).containsAll(STORES.stream().map(this::process).toList());

        assertThat(launcher.pressCtrlC()).isZero();

        assertThat(children).allMatch(UpTest::hasEnded);
        assertThat(data().resolve("run")).isEmptyDirectory();
        assertThat(data().resolve("logs/redis.log"))
                .content()
                .contains("SIGTERM")
                .doesNotContain("SIGINT");
        assertThat(launcher.errors()).isEmpty();
    }

    private void killAndStartAgain(String... flags) {
        List<ProcessHandle> orphans = launcher.descendants();
        launcher.signal(Signal.KILL);
        launcher.awaitExit();
        launcher.close();
        assertThat(STORES).noneMatch(name -> hasEnded(process(name)));

        launcher = Launcher.up(data(), flags);
        url = launcher.awaitReady();

        assertThat(orphans).allMatch(UpTest::hasEnded);
        assertPlayerReturns();
    }

    private void assertPlayerReturns() {
        try (TestPlayer returned = player.enterAgain(url)) {
            assertThat(returned.count("potion")).isEqualTo(3);
        }
    }

    private ProcessHandle process(String name) {
        try {
            String pid = Files.readString(data().resolve("run/" + name + ".pid"));
            return ProcessHandle.of(Long.parseLong(pid.strip())).orElseThrow();
        } catch (IOException e) {
            throw new AssertionError(name + " has no pid file", e);
        }
    }

    /** A dead process that nothing has collected yet is "alive", but has no command. */
    private static boolean hasEnded(ProcessHandle process) {
        return process.info().command().isEmpty();
    }

    private static Path data() {
        return folder.resolve("my data");
    }
}
