package dev.tessera.tests.gm;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.client.TesseraClient;
import dev.tessera.infra.cluster.Cluster;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.login.Answer;
import dev.tessera.world.gm.access.Declarations;
import dev.tessera.world.gm.access.Needs;
import dev.tessera.world.gm.access.Role;
import dev.tessera.world.gm.access.Scope;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import tools.jackson.databind.JsonNode;

/**
 * Walks the routes that the running service has. Each is called about something that does not exist, with a body that
 * is no object, so that one who passes the gate changes nothing.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class EveryRouteTest {
    /** A character of realm 1 that nobody has made. */
    private static final String NOBODY = "8192000001";

    private static final List<String> RANKS = List.of("viewer", "support", "gm", "admin");

    private record Route(String method, String pattern, HandlerMethod handler) {
        Needs needs() {
            return handler.getMethodAnnotation(Needs.class);
        }

        String action() {
            return needs().action().isEmpty() ? "GET " + pattern : needs().action();
        }

        Answer call(GameMaster caller) {
            String path =
                    pattern.replace("/admin/v1", "").replace("{realm}", "4095").replaceAll("\\{[^}]*}", NOBODY);
            return caller.send(method, path, "[]");
        }

        @Override
        public String toString() {
            return method + " " + pattern;
        }
    }

    private final Cluster cluster = TestCluster.shared().cluster();
    private final GameMaster admin = GameMaster.of(cluster);
    private final List<Route> routes =
            cluster.bean("world", RequestMappingHandlerMapping.class).getHandlerMethods().entrySet().stream()
                    .filter(route -> route.getValue().getBeanType().getName().startsWith("dev.tessera."))
                    .flatMap(route -> route.getKey().getMethodsCondition().getMethods().stream()
                            .flatMap(method -> route.getKey().getPatternValues().stream()
                                    .map(pattern -> new Route(method.name(), pattern, route.getValue()))))
                    .toList();
    private final List<Route> guarded =
            routes.stream().filter(route -> route.needs() != null).toList();

    @Test
    void onlySigningInIsOpen() {
        assertThat(guarded).hasSizeGreaterThan(20);
        assertThat(routes)
                .filteredOn(route -> route.needs() == null)
                .map(Route::toString)
                .containsExactlyInAnyOrder(
                        "POST /admin/v1/sessions", "GET /admin/v1/oidc", "POST /admin/v1/oidc/sessions");
    }

    @Test
    void noTokenAndAPlayersTokenAreRefusedAndRecorded() {
        Instant start = Instant.now();
        List<String> expected = new ArrayList<>();
        try (TesseraClient client = new TesseraClient(cluster.url())) {
            GameMaster player = new GameMaster(admin.url(), client.guest().accessToken());
            for (Route route : guarded) {
                route.call(new GameMaster(admin.url(), "")).isProblem(401, "missing_token");
                route.call(player).isProblem(401, "invalid_token");
                expected.add(route.action() + " 401 missing_token");
                expected.add(route.action() + " 401 invalid_token");
            }
        }
        await().untilAsserted(() -> assertThat(admin.list("/audit?limit=500&outcome=refused&from=" + start))
                .map(entry -> summary(entry) + " " + entry.get("code").stringValue())
                .containsAll(expected));
    }

    @ParameterizedTest
    @ValueSource(strings = {"shop", "deploy", "viewer", "support", "gm", "admin"})
    void aRolePassesWhereItSufficesAndEveryChangeAndRefusalIsRecorded(String role) {
        GameMaster caller = admin.withKey(role, Map.of());
        List<String> expected = new ArrayList<>();
        for (Route route : guarded) {
            Answer answer = route.call(caller);
            boolean allowed = switch (role) {
                case "shop" -> route.needs().shop();
                case "deploy" -> route.needs().deploy();
                default ->
                    RANKS.indexOf(role) >= RANKS.indexOf(route.needs().role().label());
            };
            if (allowed) {
                assertThat(answer.status())
                        .as(route + ": " + answer.response().body())
                        .isNotIn(401, 403)
                        .isLessThan(500);
            } else {
                answer.isProblem(403, "forbidden");
            }
            if (!allowed || !route.needs().action().isEmpty()) {
                expected.add(route.action() + " " + answer.status());
            }
        }
        String audit = "/audit?limit=500&actor=" + caller.name();
        await().untilAsserted(() -> assertThat(admin.list(audit))
                .map(EveryRouteTest::summary)
                .containsExactlyInAnyOrderElementsOf(expected));
    }

    @Test
    void aViewerChangesNothingButItsOwnSignInAndShopsAndDeployersKnowOnlyTheirOwn() {
        assertThat(guarded)
                .filteredOn(route -> route.needs().role().compareTo(Role.VIEWER) <= 0
                        && !route.method().equals("GET"))
                .map(Route::toString)
                .containsExactlyInAnyOrder("DELETE /admin/v1/sessions", "POST /admin/v1/me/password");
        assertThat(guarded)
                .filteredOn(route -> route.needs().shop())
                .map(Route::pattern)
                .allMatch(path -> path.matches("/admin/v1/(me|orders.*)"));
        assertThat(guarded)
                .filteredOn(route -> route.needs().deploy())
                .map(Route::pattern)
                .allMatch(path -> path.matches("/admin/v1/(me|game/(versions.*|updates|rollback))"));
    }

    @Test
    void anAdminOfAnotherRealmIsKeptOut() {
        GameMaster stranger = admin.withKey("admin", Map.of("realms", List.of("77")));
        assertThat(guarded)
                .filteredOn(route -> route.needs().scope() != Scope.ANY)
                .isNotEmpty()
                .allSatisfy(route -> route.call(stranger).isProblem(403, "wrong_realm"));
        assertThat(guarded)
                .filteredOn(route -> route.pattern().startsWith("/admin/v1/players/{id}"))
                .allMatch(route -> route.needs().scope() != Scope.ANY);
    }

    @Test
    void thePublicPortHasNoneOfThem() {
        GameMaster outside = new GameMaster(cluster.url(), admin.token());
        assertThat(routes)
                .allSatisfy(route -> assertThat(route.call(outside).status()).isIn(404, 405));
        outside.get("/../openapi.json").is(404);
        outside.get("/../../console/").is(404);
        assertThat(outside.get("/../../api/v1/%2e%2e/%2e%2e/admin/v1/zones").status())
                .isIn(400, 401, 404);
    }

    @Test
    void theOpenApiDocumentDescribesEachWithItsRole() {
        JsonNode document =
                new GameMaster(admin.url(), "").get("/../openapi.json").is(200).json();
        assertThat(routes).allSatisfy(route -> {
            JsonNode operation = document.get("paths")
                    .path(route.pattern().replaceAll(":[^}]*}", "}"))
                    .path(route.method().toLowerCase(Locale.ROOT));
            assertThat(operation.path("summary").asString(""))
                    .as(route.toString())
                    .isNotBlank();
            assertThat(operation.path("x-role").asString(""))
                    .isEqualTo(route.needs() == null ? "" : route.needs().role().label());
        });
        assertThat(document.findValues("$ref"))
                .allMatch(link -> document.at(link.stringValue().substring(1)).isObject());
        assertThat(document.at("/components/schemas/Credentials/required").toString())
                .contains("username", "password");
    }

    @Test
    void aRouteThatDeclaresNoRoleOrNoActionStopsTheStart() throws NoSuchMethodException {
        assertThatThrownBy(() -> new Declarations(mapping("forgotten")))
                .hasMessageContaining("/careless")
                .hasMessageContaining("@Needs");
        assertThatThrownBy(() -> new Declarations(mapping("unnamed"))).hasMessageContaining("needs an action");
    }

    public static final class Careless {
        public void forgotten() {}

        @Needs(role = Role.GM)
        public void unnamed() {}
    }

    private static RequestMappingHandlerMapping mapping(String method) throws NoSuchMethodException {
        RequestMappingHandlerMapping mapping = new RequestMappingHandlerMapping();
        mapping.registerMapping(
                RequestMappingInfo.paths("/careless")
                        .methods(RequestMethod.POST)
                        .build(),
                new Careless(),
                Careless.class.getMethod(method));
        return mapping;
    }

    private static String summary(JsonNode entry) {
        return entry.get("action").stringValue() + " " + entry.get("status");
    }
}
