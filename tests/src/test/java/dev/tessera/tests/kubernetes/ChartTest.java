package dev.tessera.tests.kubernetes;

import static dev.tessera.tests.harness.Patience.await;
import static dev.tessera.tests.kubernetes.Release.CHART;
import static dev.tessera.tests.kubernetes.Release.SERVICES;
import static dev.tessera.tests.kubernetes.Release.componentOf;
import static dev.tessera.tests.kubernetes.Release.succeeded;
import static dev.tessera.tests.kubernetes.Release.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.infra.machine.Programs;
import dev.tessera.tests.harness.Cleanup;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Installs and upgrades the chart on a real API server, and looks at what that holds. */
class ChartTest {
    private static final Cleanup CLEANUP = new Cleanup();

    private static ControlPlane plane;
    private static Release trial;
    private static Release production;
    private static String trialNotes;

    @BeforeAll
    static void install() throws Exception {
        plane = new ControlPlane(CLEANUP);
        ForeignKinds.define(plane);
        trial = Release.named("tessera", plane);
        trialNotes = trial.apply("{}");
        production = Release.named("live", plane);
        production.apply("{}", "--values=" + CHART.resolve("values-production.yaml"));
    }

    @AfterAll
    static void stop() {
        CLEANUP.close();
    }

    @Test
    void everyPodOfATrialIsAdmittedAsRestricted() {
        List<String> pods =
                List.of("gateway", "kafka", "login", "postgres", "redis", "social", "world", "zone", "zone");

        await().untilAsserted(() -> assertThat(trial.components("pods")).isEqualTo(pods));
        for (JsonNode pod : trial.all("pods")) {
            assertThat(text(pod, "/spec/enableServiceLinks")).isEqualTo("false");
            assertThat(text(pod, "/spec/containers/0/securityContext/readOnlyRootFilesystem"))
                    .isEqualTo("true");
            assertThat(text(pod, "/spec/containers/0/resources/limits/memory")).isNotEmpty();
            assertThat(pod.at("/spec/volumes")).noneMatch(volume -> volume.has("projected"));
        }
        String plain =
                "metadata: {name: plain}\nspec: {serviceAccountName: tessera-pods, containers: [{name: a, image: b}]}";
        assertThat(plane.send("POST", trial.path("pods"), plain).body()).contains("violates PodSecurity");
    }

    @Test
    void eachServiceHasABudgetThatFindsItsPods() {
        await().untilAsserted(() -> assertThat(trial.all("poddisruptionbudgets"))
                .extracting(budget -> componentOf(budget) + text(budget, "/status/expectedPods"))
                .containsExactly("gateway1", "login1", "social1", "world1", "zone2"));
    }

    @Test
    void theNotesShowHowToGetTheAdminsPassword() {
        String command = trialNotes
                .lines()
                .filter(line -> line.contains("get secret"))
                .findFirst()
                .orElseThrow();
        String[] words =
                command.replaceFirst(".* get ", "get ").replace("'", "").split(" ", 5);

        assertThat(succeeded(trial.kubectl(words)))
                .isEqualTo(trial.secret("tessera-secrets").get("admin-password"));
    }

    @Test
    void nothingLeadsToTheAdminPortUntilThatIsAskedFor() {
        for (Release release : List.of(trial, production)) {
            assertThat(release.all("services"))
                    .flatExtracting(service -> service.findValuesAsString("targetPort"))
                    .contains("http")
                    .doesNotContain("admin");
            assertThat(Policies.of(release).callers("world", 8081)).isEmpty();
        }

        Release open = Release.named("open", plane);
        open.apply("""
                admin: {ingress: {enabled: true, host: gm.example.com}}
                networkPolicy: {adminFrom: [{ipBlock: {cidr: 10.1.0.0/16}}]}
                """);
        assertThat(text(open.get("services", "admin"), "/spec/ports/0/targetPort"))
                .isEqualTo("admin");
        assertThat(text(open.get("ingresses", "admin"), "/spec/tls/0/hosts/0")).isEqualTo("gm.example.com");
        assertThat(Policies.of(open).callers("world", 8081)).containsExactly("10.1.0.0/16");
    }

    @Test
    void thePoliciesLetEachServiceReachTheAddressesInItsSettings() {
        Policies policies = Policies.of(trial);

        for (String service : SERVICES) {
            assertThat(Policies.addressesIn(trial.settings(service).values()))
                    .isNotEmpty()
                    .allSatisfy(address -> assertThat(policies.callers(address.component(), address.port()))
                            .as(address.toString())
                            .contains(service));
        }
        assertThat(policies.callers("zone", 9090)).contains("gateway", "social", "world", "zone");
        assertThat(policies.callers("world", 9090)).contains("gateway", "social", "world", "zone");
        assertThat(policies.callers("gateway", 8080)).containsExactly("anyone");
        assertThat(policies.callers("login", 8080)).containsExactly("gateway");
        assertThat(policies.callers("postgres", 5432)).doesNotContain("gateway", "zone");
        assertThat(policies.callers("world", 9000)).containsExactly("test", "monitoring");
    }

    @Test
    void aRegionGetsGatewaysOfItsOwnThatReachTheClusterAndIsInTheRealmList() {
        Release wide = Release.named("wide", plane);
        wide.apply("""
                ingress: {enabled: true, host: play.example.com, tls: {secretName: home}}
                regions:
                  us: {url: "https://play.example.com"}
                  eu:
                    url: https://eu.example.com
                    gateway: {replicas: 2, nodeSelector: {topology.kubernetes.io/region: eu-west}}
                    ingress: {className: nginx-eu}
                """);

        JsonNode gateways = wide.get("deployments", "gateway-eu");
        assertThat(text(gateways, "/spec/replicas")).isEqualTo("2");
        assertThat(gateways.at("/spec/template/spec/nodeSelector").toString()).contains("eu-west");
        assertThat(wide.components("deployments")).doesNotContain("gateway-us");
        assertThat(wide.settings("gateway-eu"))
                .isEqualTo(wide.settings("gateway"))
                .containsEntry("TESSERA_GATEWAY_ALLOWED_ORIGINS", "https://eu.example.com,https://play.example.com");
        assertThat(wide.settings("login"))
                .containsEntry("TESSERA_LOGIN_REGIONS_EU_URL", "https://eu.example.com")
                .containsEntry("TESSERA_LOGIN_REGIONS_US_URL", "https://play.example.com");
        assertThat(wide.get("ingresses", "gateway-eu").get("spec").toString())
                .contains("nginx-eu", "eu.example.com", "wide-tessera-gateway-eu", "wide-tessera-public-eu-tls");
        assertThat(wide.get("services", "gateway-eu").at("/spec/selector"))
                .isEqualTo(gateways.at("/spec/selector/matchLabels"))
                .isNotEqualTo(wide.get("services", "gateway").at("/spec/selector"));
        assertThat(wide.get("networkpolicies", "login").at("/spec/ingress").toString())
                .contains("gateway-eu");
    }

    @Test
    void productionBringsNoStoreAndGeneratesNoSecret() {
        assertThat(production.all("statefulsets")).isEmpty();
        assertThat(production.all("secrets"))
                .allMatch(secret -> text(secret, "/type").startsWith("helm.sh/"));
        assertThat(production.settings("world"))
                .containsAllEntriesOf(Map.of(
                        "TESSERA_CLUSTER_SECRET", "tessera-keys/cluster-secret",
                        "TESSERA_POSTGRES_PASSWORD", "postgres-user/password",
                        "TESSERA_POSTGRES_URL",
                                "jdbc:postgresql://postgres.example.com:5432/tessera"
                                        + "?sslrootcert=/etc/tessera/postgres/ca.crt&sslmode=verify-full",
                        "TESSERA_REDIS_PASSWORD", "redis-user/password",
                        "TESSERA_REDIS_CA", "/etc/tessera/redis/ca.crt",
                        "TESSERA_KAFKA_PASSWORD", "kafka-user/password",
                        "TESSERA_KAFKA_SASL", "SCRAM-SHA-512",
                        "TESSERA_KAFKA_TLS", "true",
                        "TESSERA_KAFKA_CA", "/etc/tessera/kafka/ca.crt",
                        "TESSERA_EVENTS_REPLICAS", "3"));
        assertThat(production.container("world").findValuesAsString("mountPath"))
                .contains("/etc/tessera/postgres", "/etc/tessera/redis", "/etc/tessera/kafka", "/etc/tessera/tls");
        assertThat(production.settings("zone"))
                .doesNotContainKeys("TESSERA_POSTGRES_PASSWORD", "TESSERA_ADMIN_PASSWORD");
        assertThat(production.get("deployments", "zone").findValuesAsString("secretName"))
                .contains(text(production.get("cert-manager.io/v1/certificates", "mutual-tls"), "/spec/secretName"));
        await().until(() -> production.components("pods").containsAll(SERVICES));
    }

    @Test
    void theIngressEndsTlsAndKeepsWebSocketsOpen() {
        JsonNode ingress = production.get("ingresses", "gateway");

        assertThat(text(ingress, "/spec/tls/0/hosts/0")).isEqualTo("play.example.com");
        assertThat(text(ingress, "/spec/rules/0/http/paths/0/backend/service/name"))
                .isEqualTo(text(production.get("services", "gateway"), "/metadata/name"));
        assertThat(text(ingress, "/metadata/annotations/nginx.ingress.kubernetes.io~1proxy-read-timeout"))
                .isEqualTo("3600");
        assertThat(production.settings("gateway")).containsEntry("TESSERA_GATEWAY_TRUSTED_PROXIES", "10.0.0.0/8");
        assertThat(trial.settings("gateway")).doesNotContainKey("TESSERA_GATEWAY_TRUSTED_PROXIES");
    }

    @Test
    void aRouteHasNoTimeLimitOnPlayAndItsProxyIsBelieved() {
        Release release = Release.named("routed", plane);
        release.apply("httpRoute: {enabled: true, host: play.example.com, gateway: {className: public}}");

        JsonNode route = release.get("gateway.networking.k8s.io/v1/httproutes", "public");
        JsonNode gateway = release.get("gateway.networking.k8s.io/v1/gateways", "public");
        assertThat(text(route, "/spec/parentRefs/0/name")).isEqualTo(text(gateway, "/metadata/name"));
        assertThat(text(route, "/spec/rules/0/matches/0/path/value")).isEqualTo("/play");
        assertThat(text(route, "/spec/rules/0/timeouts/request")).isEqualTo("0s");
        assertThat(text(gateway, "/spec/listeners/0/protocol")).isEqualTo("HTTPS");
        assertThat(release.settings("gateway").get("TESSERA_GATEWAY_TRUSTED_PROXIES"))
                .contains("10.0.0.0/8");
    }

    @Test
    void udpHasAServiceOfItsOwnAndIsNotOfferedWithoutIt() {
        Release release = Release.named("udp", plane);
        release.apply("""
                gateway: {udp: {enabled: true, host: udp.example.com}}
                networkPolicy: {playersFrom: [{ipBlock: {cidr: 10.2.0.0/16}}]}
                """);

        JsonNode service = release.get("services", "udp");
        JsonNode pod = release.get("deployments", "gateway").at("/spec/template");
        assertThat(service.at("/spec/ports").findValuesAsString("protocol")).containsExactly("UDP");
        assertThat(text(service, "/spec/externalTrafficPolicy")).isEqualTo("Local");
        assertThat(Release.hasAll(pod.at("/metadata/labels"), service.at("/spec/selector")))
                .isTrue();
        assertThat(release.container("gateway").path("ports"))
                .anyMatch(port -> text(port, "/name").equals(text(service, "/spec/ports/0/targetPort"))
                        && text(port, "/protocol").equals("UDP")
                        && text(port, "/containerPort").equals("8080"));
        assertThat(release.settings("gateway"))
                .containsEntry("TESSERA_GATEWAY_UDP_PUBLIC_HOST", "udp.example.com")
                .containsEntry("TESSERA_GATEWAY_UDP_PUBLIC_PORT", text(service, "/spec/ports/0/port"));
        assertThat(Policies.of(release).callers("gateway", 8080, "UDP")).containsExactly("anyone");
        assertThat(Policies.of(release).callers("gateway", 8080)).doesNotContain("anyone");

        assertThat(trial.components("services")).doesNotContain("udp");
        assertThat(trial.settings("gateway"))
                .containsEntry("TESSERA_GATEWAY_UDP_QUIC", "false")
                .containsEntry("TESSERA_GATEWAY_UDP_KCP", "false");
    }

    @Test
    void prometheusAndGrafanaGetTheirObjects() throws IOException {
        JsonNode monitor = production.get("monitoring.coreos.com/v1/servicemonitors", "metrics");
        JsonNode service = production.get("services", "metrics");

        assertThat(Release.hasAll(service.at("/metadata/labels"), monitor.at("/spec/selector/matchLabels")))
                .isTrue();
        assertThat(text(monitor, "/spec/endpoints/0/port")).isEqualTo(text(service, "/spec/ports/0/name"));
        assertThat(production.all("deployments"))
                .allMatch(it -> Release.hasAll(it.at("/spec/template/metadata/labels"), service.at("/spec/selector")));
        assertThat(production
                        .get("monitoring.coreos.com/v1/prometheusrules", "alerts")
                        .findValues("alert"))
                .isNotEmpty();
        assertThat(text(production.get("configmaps", "dashboard"), "/data/tessera.json"))
                .isEqualTo(Files.readString(CHART.resolve("files/dashboard.json")));
    }

    @Test
    void generatedSecretsOutlastAnUpgradeAndAnUninstall() {
        Release release = Release.named("tessera", plane);
        List<String> names = List.of("tessera-secrets", "tessera-trial-passwords", "tessera-mutual-tls");
        release.apply("mutualTls: {enabled: true}");
        List<Map<String, String>> first = names.stream().map(release::secret).toList();
        assertThat(first.get(0).values())
                .doesNotContainAnyElementsOf(trial.secret("tessera-secrets").values());

        release.apply("image: {tag: next}");
        assertThat(text(release.container("zone"), "/image")).isEqualTo("tessera-zone-service:next");
        assertThat(names.stream().map(release::secret)).isEqualTo(first);

        succeeded(release.helm("uninstall", release.name()));
        release.apply("mutualTls: {enabled: true}");
        assertThat(names.stream().map(release::secret)).isEqualTo(first);
    }

    @Test
    @Tag("slow")
    void aSecondRenderingCannotReplaceTheSecretsOfTheFirst() {
        Release release = Release.named("tessera", plane);
        succeeded(applyRendered(release));
        Map<String, String> first = release.secret("tessera-secrets");

        assertThat(applyRendered(release).output()).contains("immutable");
        assertThat(release.secret("tessera-secrets")).isEqualTo(first);
    }

    @Test
    @Tag("slow")
    void theClusterSecretRotatesOnlyInSteps() {
        Release release = Release.named("tessera", plane);
        release.apply("{}");
        String swap = "secrets: {clusterKey: second, otherClusterKey: cluster-secret}";
        assertThat(release.attempt(swap).output()).contains("First roll out");

        release.apply("secrets: {otherClusterKey: second}");
        Map<String, String> both = release.secret("tessera-secrets");
        release.apply(swap);
        assertThat(release.secret("tessera-secrets")).isEqualTo(both);
        assertThat(release.settings("zone"))
                .containsEntry("TESSERA_CLUSTER_SECRET", "tessera-secrets/second")
                .containsEntry("TESSERA_OTHER_CLUSTER_SECRET", "tessera-secrets/cluster-secret");

        release.apply("secrets: {otherClusterKey: ''}");
        assertThat(release.secret("tessera-secrets"))
                .containsEntry("second", both.get("second"))
                .doesNotContainKey("cluster-secret");
    }

    @Test
    @Tag("slow")
    void onlyAStopTakesTheCountFromTheAutoscaler() {
        Release release = Release.named("tessera", plane);
        release.apply("zone: {replicas: 4}");

        release.apply("zone: {autoscaling: {enabled: true}}");
        assertThat(text(release.get("deployments", "zone"), "/spec/replicas")).isEqualTo("4");
        assertThat(release.components("horizontalpodautoscalers")).containsExactly("zone");

        // An autoscaler changes the count in the same way.
        succeeded(release.kubectl("scale", "deployment/tessera-zone", "--replicas=6"));
        release.apply("zone: {autoscaling: {keda: {prometheusUrl: 'http://prometheus.monitoring:9090'}}}");
        assertThat(text(release.get("deployments", "zone"), "/spec/replicas")).isEqualTo("6");
        assertThat(release.all("horizontalpodautoscalers")).isEmpty();
        assertThat(text(release.get("keda.sh/v1alpha1/scaledobjects", "zone"), "/spec/triggers/0/metadata/query"))
                .isEqualTo("sum(tessera_zone_load{namespace=\"%s\",pod=~\"tessera-zone-.+\"})", release.namespace());

        release.apply("stopped: true", "--force-conflicts");
        assertThat(release.all("deployments"))
                .allMatch(it -> text(it, "/spec/replicas").equals("0"));
        assertThat(release.all("keda.sh/v1alpha1/scaledobjects")).isEmpty();
        release.apply("stopped: false");
        // An autoscaler leaves a count of zero alone.
        assertThat(release.all("deployments"))
                .allMatch(it -> text(it, "/spec/replicas").equals("1"));
    }

    @Test
    void aServicesOwnValuesWinAndReachItAsTheyWereWritten() {
        Release release = Release.named("tessera", plane);
        release.apply("""
                defaults:
                  env: {TESSERA_OUTBOX_LIMIT: 1000000, TESSERA_ZONE_DEBUG: true}
                  tolerations: [{key: games, operator: Exists}]
                zone:
                  disruptionBudget: {enabled: false}
                  tolerations: []
                  env:
                    TESSERA_ZONE_DEBUG: false
                    TESSERA_LOG_FORMAT: text
                    TESSERA_NAME: {secretKeyRef: {name: names, key: zone}}
                    MOTTO: "on: 'no' # {{ ."
                networkPolicy: {egress: {enabled: true}, playersFrom: [{ipBlock: {cidr: 10.2.0.0/16}}]}
                """);

        assertThat(release.settings("zone"))
                .containsAllEntriesOf(Map.of(
                        "TESSERA_OUTBOX_LIMIT", "1000000",
                        "TESSERA_ZONE_DEBUG", "false",
                        "TESSERA_LOG_FORMAT", "text",
                        "TESSERA_NAME", "names/zone",
                        "MOTTO", "on: 'no' # {{ ."));
        assertThat(release.components("poddisruptionbudgets")).contains("world").doesNotContain("zone");
        assertThat(release.get("deployments", "world").findValues("tolerations"))
                .hasSize(1);
        assertThat(release.get("deployments", "zone").findValues("tolerations")).isEmpty();
        assertThat(Policies.of(release).callers("gateway", 8080)).containsExactly("test", "10.2.0.0/16");
    }

    @Test
    @Tag("slow")
    void twoLongAndOddNamesShareANamespace() {
        Release one = Release.named("1.0-" + "long-".repeat(9) + "aaaa", plane);
        Release other = new Release(plane, one.namespace(), one.name().replace("aaaa", "bbbb"));
        one.apply("{}");
        other.apply("{}");

        await().untilAsserted(() -> assertThat(one.all("pods")).hasSize(2 * 9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            zones: {replicas: 3}                                     | 'zones' not allowed
            zone: {replica: 3}                                       | 'replica' not allowed
            zone: {replicas: -1}                                     | /zone/replicas
            zone: {resources: {limits: {memory: 512m}}}              | /zone/resources/limits/memory
            gateway: {service: {port: 70000}}                        | /gateway/service/port
            gateway: {udp: {enabled: true}}                          | gateway.udp.host must say
            image: {prefix: registry.example.com/studio}             | /image/prefix
            gateway: {preStopSeconds: 30}                            | killed while it drains
            zone: {autoscaling: {enabled: true, minReplicas: 11}}    | more than maxReplicas
            ports: {admin: 9000}                                     | No two of ports
            ingress: {enabled: true}                                 | ingress.host
            httpRoute: {enabled: true, host: play.example.com}       | either parentRefs or
            admin: {service: {enabled: true}}                        | adminFrom must say
            postgres: {url: "jdbc:postgresql://db/tessera"}          | postgres.password.secret must name
            postgres: {password: {secret: mine}}                     | no postgres.url
            redis: {url: "redis://:pw@host", password: {secret: it}} | must not hold credentials
            secrets: {adminPasswordKey: cluster-secret}              | must differ
            """)
    void badValuesAreRefusedByName(String values, String cause) {
        Programs.Outcome outcome = trial.attempt(values);

        assertThat(outcome.exitCode()).isNotZero();
        assertThat(outcome.output()).contains(cause);
    }

    private static Programs.Outcome applyRendered(Release release) {
        String manifests = succeeded(release.helm("template", "--no-hooks", release.name(), CHART.toString()));
        return release.kubectl("apply", "--filename=" + plane.file(manifests));
    }
}
