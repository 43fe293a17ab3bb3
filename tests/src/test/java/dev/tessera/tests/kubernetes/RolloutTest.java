package dev.tessera.tests.kubernetes;

import static dev.tessera.tests.harness.Patience.await;
import static dev.tessera.tests.kubernetes.Release.SERVICES;
import static dev.tessera.tests.kubernetes.Release.componentOf;
import static dev.tessera.tests.kubernetes.Release.succeeded;
import static dev.tessera.tests.kubernetes.Release.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tessera.client.Chat;
import dev.tessera.client.RefusedException;
import dev.tessera.infra.machine.Installation;
import dev.tessera.infra.machine.Ports;
import dev.tessera.infra.machine.Waiting;
import dev.tessera.infra.process.Command;
import dev.tessera.infra.process.Signal;
import dev.tessera.tests.harness.Cleanup;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.tests.harness.Tools;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The installed chart, with players on it. Kubernetes' own controllers decide which pod starts and stops when, and
 * {@link Kubelet} runs each as a process. Their output is in target/pods.
 *
 * <p>Linux may share the cores out by session. The pods and the control plane are all in one, and so starve while
 * another test starts a cluster, in which each process has its own.
 */
@Tag("alone")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class RolloutTest {
    private static final Cleanup CLEANUP = new Cleanup();
    private static final long GOLD = 100_000;

    private static Release release;
    private static Kubelet kubelet;
    private static TrialStores stores;
    private static URI gateway;
    private static TestPlayer al;
    private static TestPlayer bo;
    private static TestPlayer caver;
    private static long gifts;

    @BeforeAll
    static void installAndEnter() throws Exception {
        assumeTrue(PodNetwork.hasAddress("127.1.2.3"), "This test needs all of 127.0.0.0/8, as Linux has it.");
        Tools.require("wget");
        release = Release.named("tessera", new ControlPlane(CLEANUP));
        Ports ports = new Ports();
        CLEANUP.add(ports::close);
        // Quick JVMs and short waits. The ports are free ones, since another program may listen on every address.
        release.apply("""
                image: {tag: %1$s}
                game: {image: "tessera-wildwood:%1$s", pagesImage: "tessera-wildwood:%1$s"}
                mutualTls: {enabled: true}
                ports: {http: %2$d, admin: %3$d, grpc: %4$d, management: %5$d}
                defaults:
                  javaOptions: %6$s -Xmx512m
                  minReadySeconds: 0
                  preStopSeconds: 1
                  probes: {startup: {periodSeconds: 1}, readiness: {periodSeconds: 1}}
                gateway: {preStopSeconds: 1}
                zone: {replicas: 1, minReadySeconds: 1}
                """.formatted(
                        Images.PREVIOUS.isPresent() ? "previous" : "current",
                        ports.free(),
                        ports.free(),
                        ports.free(),
                        ports.free(),
                        String.join(" ", Command.QUICK_JVM)));

        PodNetwork network = new PodNetwork(release.all("services"));
        CLEANUP.add(network::close);
        stores = new TrialStores(release, network, CLEANUP);
        Path pods = Installation.current().root().resolve("tests/target/pods");
        FileSystemUtils.deleteRecursively(pods);
        kubelet = new Kubelet(release, network, new Images(CLEANUP.temporaryFolder()), pods);
        CLEANUP.add(kubelet::close);
        await().atMost(Waiting.START_LIMIT)
                .until(() -> kubelet.trouble().isDone() || kubelet.ready().size() == SERVICES.size());
        noPodWasRestarted();

        gateway = URI.create(network.resolve("http://tessera-gateway:80"));
        al = enter();
        bo = enter();
        caver = enter();
        GameMaster gm = gameMaster();
        gm.grantGold(al.id(), GOLD);
        gm.post("/players/" + caver.id() + "/teleport", Map.of("map", "cavern"));
        caver.awaitMap("cavern");
    }

    @AfterAll
    static void stop() {
        CLEANUP.close();
    }

    @AfterEach
    void everyPodRanUntilItWasToldToStop() {
        noPodWasRestarted();
    }

    @Test
    @Order(1)
    void helmTestPasses() {
        assertThat(succeeded(release.helm("test", release.name()))).contains("Succeeded");
    }

    @Test
    @Order(2)
    void theGamesPagesAreServedAndPlayersReachSocial() throws IOException {
        assertThat(read(gateway.resolve("/"))).contains("<title>Wildwood");

        TestPlayer.join(al.player().chat().whisper(caver.name(), "hello"));
        assertThat(caver.awaitEvent(Chat.MESSAGE).required("text").stringValue())
                .isEqualTo("hello");
    }

    @Test
    @Order(2)
    void logsAreJsonAndAZonesLinesNameThePlayerAndTheCell() throws IOException {
        List<JsonNode> lines = new ArrayList<>();
        for (RunningPod pod : kubelet.ready()) {
            // The first line is the JVM's own, about its options.
            Files.readAllLines(pod.sandbox().log()).stream()
                    .skip(1)
                    .map(JsonMapper.shared()::readTree)
                    .forEach(lines::add);
        }

        assertThat(lines)
                .allMatch(line -> line.has("@timestamp")
                        && line.has("message")
                        && line.at("/service/node/name").isString());
        assertThat(lines)
                .anyMatch(
                        line -> line.path("player").asString("").equals(al.id().toString())
                                && line.path("cell").isString());
    }

    @Test
    @Order(3)
    void aZoneThatIsAddedTakesACell() {
        playDuring("zone: {replicas: 2}");

        GameMaster gm = gameMaster();
        await().atMost(Waiting.START_LIMIT)
                .untilAsserted(() -> assertThat(gm.zones())
                        .filteredOn(zone -> zone.required("cells").asInt() > 0)
                        .extracting(zone -> text(zone, "/id"))
                        .containsExactlyInAnyOrderElementsOf(podsOf("zone")));
        assertNobodyReconnected();
    }

    @Test
    @Order(4)
    void aRolloutReplacesEachZoneWithNobodyDisconnected() throws IOException {
        List<String> before = podsOf("zone");

        playDuring("zone: {podAnnotations: {rollout: second}}");

        assertThat(podsOf("zone")).hasSameSizeAs(before).doesNotContainAnyElementsOf(before);
        assertNobodyReconnected();
        // Players would also stay connected if the zones were killed, but would then lose their last moment.
        String placements = Files.readString(world().sandbox().log());
        assertThat(before)
                .allSatisfy(zone -> assertThat(placements)
                        .contains(zone + " gave it up")
                        .doesNotContain("because " + zone + " is gone"));
    }

    @Test
    @Order(5)
    void aZoneThatIsRemovedHandsItsCellsOver() {
        playDuring("zone: {replicas: 1}");

        assertThat(podsOf("zone")).hasSize(1);
        assertNobodyReconnected();
    }

    @Test
    @Order(6)
    @EnabledIfSystemProperty(named = "tessera.previous", matches = ".+")
    void thePreviousVersionIsReplacedBesideThisOne() {
        playThroughNewPodsOfEveryService("""
                image: {tag: current}
                game: {image: "tessera-wildwood:current", pagesImage: "tessera-wildwood:current"}
                """);
    }

    @Test
    @Order(7)
    @Tag("slow")
    void theClusterSecretRotatesInThreeRollouts() {
        playThroughNewPodsOfEveryService("secrets: {otherClusterKey: second}");
        playThroughNewPodsOfEveryService("secrets: {clusterKey: second, otherClusterKey: cluster-secret}");
        playThroughNewPodsOfEveryService("secrets: {otherClusterKey: ''}");
    }

    @Test
    @Order(8)
    void everyServiceCanBeScrapedAndZonesHaveTheLoadThatKedaAsksFor() throws IOException {
        for (RunningPod pod : kubelet.ready()) {
            String service = componentOf(pod.sandbox().pod());
            String metrics = read(pod.url("management").resolve("/actuator/prometheus"));

            assertThat(metrics).contains("service=\"" + service + "\"");
            assertThat(metrics.contains("\ntessera_zone_load{")).as(service).isEqualTo(service.equals("zone"));
        }
    }

    @Test
    @Order(9)
    void noProbeFailsWhileAllStoresAreAway() {
        stores.signal(Signal.STOP);
        try {
            await().atMost(Waiting.START_LIMIT).until(() -> {
                CompletableFuture<?> gift = bo.player().request("give", Map.of("to", al.id(), "gold", 1));
                return gift.handle((reply, failure) -> failure instanceof RefusedException refusal
                                && refusal.code().equals("store_unavailable"))
                        .completeOnTimeout(false, 1, TimeUnit.SECONDS)
                        .join();
            });

            assertThat(kubelet.ready())
                    .hasSizeGreaterThanOrEqualTo(SERVICES.size())
                    .allMatch(pod -> pod.passes("livenessProbe") && pod.passes("readinessProbe"));
        } finally {
            stores.signal(Signal.CONT);
        }
    }

    /** Players then resume on the new gateway, and must stay in the world. */
    private static void playThroughNewPodsOfEveryService(String values) {
        List<RunningPod> before = kubelet.ready();

        playDuring(values);

        assertThat(kubelet.ready()).hasSameSizeAs(before).doesNotContainAnyElementsOf(before);
        try (TestPlayer newcomer = TestPlayer.enter(gateway)) {
            TestPlayer.join(newcomer.player().chat().whisper(bo.name(), "still there?"));
            bo.awaitEvent(Chat.MESSAGE);
        }
    }

    /** One player gives another gold and a third walks, until the upgrade is done and the last old pod is gone. */
    private static void playDuring(String values) {
        CompletableFuture<?> upgrade = CompletableFuture.anyOf(
                kubelet.trouble(),
                CompletableFuture.runAsync(
                        () -> {
                            release.apply(values, "--wait", "--timeout=5m");
                            await().atMost(Waiting.START_LIMIT)
                                    .pollInterval(Duration.ofMillis(300))
                                    .until(() -> release.all("pods").stream()
                                            .noneMatch(pod ->
                                                    pod.required("metadata").has("deletionTimestamp")));
                        },
                        task -> new Thread(task, "upgrade").start()));
        long before = gifts;
        while (!upgrade.isDone()) {
            play();
        }
        upgrade.join();
        play();

        System.out.printf("%d gifts during the upgrade to %s%n", gifts - before, values.strip());
        assertThat(List.of(al, bo, caver))
                .allSatisfy(each -> assertThat(each.player().endedBy()).isEmpty());
        await().untilAsserted(() -> assertThat(List.of(al.gold(), bo.gold())).containsExactly(GOLD - gifts, gifts));
    }

    private static void play() {
        al.request("give", Map.of("to", bo.id(), "gold", 1));
        gifts++;
        caver.walkTo(gifts % 2 == 0 ? 11 : 12, 22);
    }

    private static void assertNobodyReconnected() {
        assertThat(List.of(al, bo, caver))
                .allSatisfy(each -> assertThat(each.player().reconnects()).isZero());
    }

    private static void noPodWasRestarted() {
        kubelet.trouble().getNow(null);
    }

    private static TestPlayer enter() {
        TestPlayer player = TestPlayer.enter(gateway);
        CLEANUP.add(player::close);
        return player;
    }

    /** By the pod's own port, as through {@code kubectl port-forward}. */
    private static GameMaster gameMaster() {
        return new GameMaster(world().url("admin"), "")
                .signedIn(release.secret("tessera-secrets").get("admin-password"));
    }

    private static RunningPod world() {
        return kubelet.ready().stream()
                .filter(pod -> componentOf(pod.sandbox().pod()).equals("world"))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> podsOf(String service) {
        return release.all("pods").stream()
                .filter(pod -> componentOf(pod).equals(service))
                .map(pod -> text(pod, "/metadata/name"))
                .toList();
    }

    private static String read(URI url) throws IOException {
        try (InputStream in = url.toURL().openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
