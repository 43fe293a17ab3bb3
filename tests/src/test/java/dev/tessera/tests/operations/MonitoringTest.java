package dev.tessera.tests.operations;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.client.RefusedException;
import dev.tessera.infra.cluster.Replica;
import dev.tessera.infra.cluster.Service;
import dev.tessera.node.rpc.TlsSettings;
import dev.tessera.protocol.world.CellReport;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.zone.cell.HostedCells;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** What a cluster in production mode, with mutual TLS, tells its operator while two people play. */
@Tag("apart")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("slow")
class MonitoringTest {
    private static final Set<String> ADDED_BY_PROMETHEUS = Set.of("job", "instance", "namespace", "pod");
    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private static Collector collector;
    private static TestCluster servers;
    private static TestPlayer al;
    private static TestPlayer bo;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        TlsSettings tls = Authority.in(folder).issue("services", Authority.NAME, 30);
        collector = new Collector();
        servers = TestCluster.start(plan -> plan.replicas(Service.ZONE, 1)
                .settings(Map.of(
                        "TESSERA_PRODUCTION",
                        "true",
                        "TESSERA_TLS_CERTIFICATE",
                        tls.certificate(),
                        "TESSERA_TLS_KEY",
                        tls.key(),
                        "TESSERA_TLS_CA",
                        tls.ca(),
                        "TESSERA_OTLP_ENDPOINT",
                        collector.endpoint(),
                        "TESSERA_TRACE_SAMPLING",
                        "1",
                        "MANAGEMENT_OPENTELEMETRY_TRACING_EXPORT_SCHEDULEDELAY",
                        "200ms",
                        "TESSERA_ZONE_HANG_LIMIT",
                        "1s")));
        al = TestPlayer.enter(servers.url());
        bo = TestPlayer.enter(servers.url());
    }

    @AfterAll
    static void stop() {
        al.close();
        bo.close();
        servers.close();
        collector.close();
    }

    @Test
    void everyMetricAndLabelOfTheAlertsAndTheDashboardIsInALiveScrape() throws IOException {
        List<String> queries = new ArrayList<>(Queries.ofDashboard());
        queries.addAll(Queries.ofAlerts().values());
        List<String> series = scrape();

        assertThat(queries).hasSizeGreaterThan(40).allSatisfy(query -> {
            Set<String> metrics = Queries.metricsIn(query);
            assertThat(metrics).as(query).isNotEmpty();
            metrics.remove("up");
            Set<String> labels = new HashSet<>(ADDED_BY_PROMETHEUS);
            for (String metric : metrics) {
                List<String> lines = series.stream()
                        .filter(line -> line.startsWith(metric + "{"))
                        .toList();
                assertThat(lines).as(metric).isNotEmpty();
                lines.forEach(line -> labels.addAll(Queries.labelsIn(line)));
            }
            assertThat(labels).as(query).containsAll(Queries.labelsIn(query));
        });
    }

    @Test
    void theFiguresFollowWhatPlayersDo() {
        GameMaster gm = GameMaster.of(servers.cluster());
        double commits = sum("tessera_commit_seconds_count");
        try (TestPlayer traveller = TestPlayer.enter(servers.url())) {
            gm.grantGold(traveller.id(), 5);
            traveller.walkTo(traveller.player().view().map().portals().get(0).position());
            traveller.awaitMap("cavern");

            await().untilAsserted(() -> {
                assertThat(sum("tessera_zone_players")).isEqualTo(3);
                assertThat(sum("tessera_zone_load")).isGreaterThanOrEqualTo(3);
                assertThat(sum("tessera_zone_handoffs_total")).isEqualTo(1);
                assertThat(sum("tessera_commit_seconds_count")).isGreaterThan(commits);
                assertThat(sum("tessera_zone_tick_seconds_count")).isPositive();
            });
        }
    }

    @Test
    void aRequestIsTracedFromTheGatewayToItsCell() {
        assertThatThrownBy(() -> al.request("noSuchThing")).isInstanceOf(RefusedException.class);

        assertThat(collector.awaitChain(
                        span -> span.name().equals("request noSuchThing")
                                && span.attributes().containsKey("tessera.cell")
                                && al.id().toString().equals(span.attributes().get("tessera.player"))
                                && "unknown_request".equals(span.attributes().get("tessera.refusal")),
                        2))
                .containsExactly("gateway: request noSuchThing", "zone: request noSuchThing");
    }

    @Test
    void aSocialRequestIsTracedThroughTheServicesThatItCalls() {
        al.request("friends.request", Map.of("name", bo.name()));

        assertThat(collector.awaitChain(
                        span -> span.service().equals("login") && span.name().contains("FindCharacter"), 5))
                .startsWith("gateway: request friends.request")
                .extracting(link -> link.substring(0, link.indexOf(':')))
                .containsExactly("gateway", "gateway", "social", "social", "login");
    }

    @Test
    void restIsTracedFromTheGatewayWhichIgnoresAClientsTraceAndProbesAreNot() {
        String chosen = "4bf92f3577b34da6a3ce929d0e0e4736";
        scrape();
        get(HttpRequest.newBuilder(servers.url().resolve("/api/v1/realms"))
                .header("traceparent", "00-" + chosen + "-00f067aa0ba902b7-01"));
        GameMaster.of(servers.cluster()).zones();

        assertThat(collector.awaitChain(
                        span -> span.service().equals("login") && span.name().endsWith("/realms"), 3))
                .extracting(link -> link.substring(0, link.indexOf(':')))
                .containsExactly("gateway", "gateway", "login");
        collector.awaitChain(
                span -> span.service().equals("world") && span.name().endsWith("/admin/v1/zones"), 1);
        assertThat(collector.spans)
                .noneMatch(
                        span -> span.trace().equals(chosen) || span.toString().contains("actuator"));
    }

    /** Last, since the zone is then due for a restart. */
    @Test
    @Order(Integer.MAX_VALUE)
    void aTickThatHangsOutsideTheGameFailsLivenessAndItsCellStartsAgain() {
        Replica zone = servers.cluster().replicas(Service.ZONE).get(0);
        HostedCells cells = servers.cluster().bean(zone.name(), HostedCells.class);
        assertThat(zone.isHealthy("liveness")).isTrue();
        CompletableFuture<Void> released = new CompletableFuture<>();
        try {
            cells.reports().stream()
                    .map(CellReport::getLease)
                    .filter(lease -> lease.getMap().equals("meadow"))
                    .forEach(lease -> cells.visit(lease, cell -> released.join()));

            await().until(() -> !zone.isHealthy("liveness"));
            assertThat(al.count("potion")).isEqualTo(3);
            assertThat(al.player().reconnects()).isZero();
        } finally {
            released.complete(null);
        }
    }

    private static double sum(String metric) {
        return scrape().stream()
                .filter(line -> line.startsWith(metric + "{"))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .sum();
    }

    private static List<String> scrape() {
        return Stream.of(Service.values())
                .flatMap(service -> servers.cluster().replicas(service).stream())
                .flatMap(replica -> get(HttpRequest.newBuilder(
                                replica.managementUrl().resolve("/actuator/prometheus")))
                        .lines())
                .toList();
    }

    private static String get(HttpRequest.Builder request) {
        HttpResponse<String> answer = HTTP.sendAsync(
                        request.timeout(PATIENCE).build(), HttpResponse.BodyHandlers.ofString())
                .join();
        assertThat(answer.statusCode()).isEqualTo(200);
        return answer.body();
    }
}
