package dev.tessera.tests.gm;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.login.Answer;
import java.io.IOException;
import java.io.StringReader;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class AccessTest extends Desk {
    private static final String PASSWORD = "a game master's password";

    private final JdbcClient jdbc = cluster.bean("world", JdbcClient.class);

    @Test
    void aChangeToAnAccountHoldsForItsNextRequest() {
        String name = "gm-" + UUID.randomUUID();
        gm.post("/staff", Map.of("username", name, "password", "short", "role", "gm"))
                .isProblem(400, "bad_password");
        gm.post("/staff", Map.of("username", name, "password", PASSWORD, "role", "shop"))
                .isProblem(400, "bad_role");
        gm.post("/staff", Map.of("username", name, "password", PASSWORD, "role", "gm", "largestGrant", 5))
                .is(201);
        gm.post("/staff", Map.of("username", name, "subject", "x", "role", "gm"))
                .isProblem(409, "taken");
        GameMaster first = gm.signedIn(name, PASSWORD);
        first.get("/audit").is(200);

        gm.send("PATCH", "/staff/" + name, Map.of("role", "viewer", "realms", List.of("1")))
                .is(200);
        first.get("/audit").isProblem(403, "forbidden");
        assertThat(first.get("/me").json().toString()).contains("\"viewer\"", "[\"1\"]", "\"largestGrant\":5");
        assertThat(gm.send("PATCH", "/staff/" + name, "{\"largestGrant\":null}")
                        .json()
                        .get("largestGrant")
                        .isNull())
                .isTrue();

        GameMaster second = gm.signedIn(name, PASSWORD);
        second.post("/me/password", Map.of("oldPassword", "a guess", "newPassword", PASSWORD + "2"))
                .isProblem(400, "wrong_password");
        second.post("/me/password", Map.of("oldPassword", PASSWORD, "newPassword", PASSWORD + "2"))
                .is(204);
        first.get("/me").isProblem(401, "invalid_token");
        second.send("DELETE", "/sessions", "").is(204);
        second.get("/me").isProblem(401, "invalid_token");

        GameMaster third = gm.signedIn(name, PASSWORD + "2");
        gm.send("PATCH", "/staff/" + name, Map.of("disabled", true)).is(200);
        third.get("/me").isProblem(401, "invalid_token");
        gm.post("/sessions", Map.of("username", name, "password", PASSWORD + "2"))
                .isProblem(401, "invalid_credentials");
        gm.post("/sessions", Map.of("username", PASSWORD, "password", name)).isProblem(401, "invalid_credentials");

        await().untilAsserted(() -> assertThat(gm.list("/audit?action=session&outcome=refused&target=" + name))
                .hasSize(1));
        assertThat(gm.list("/audit?action=staff&target=" + name)).hasSize(7);
        assertThat(gm.list("/audit?limit=500").toString())
                .doesNotContain(PASSWORD, "a guess", "tessera_session_", "tessera_key_");
        assertThat(gm.list("/staff?limit=1"))
                .map(member -> member.get("username").stringValue())
                .contains("admin", name);
    }

    @Test
    void aKeyIsStoredHashedKeepsToItsLimitsAndIsRevokedAtOnce() {
        GameMaster script = gm.withKey("admin", Map.of("realms", List.of("1"), "largestGrant", 10));
        String name = script.name().substring("key:".length());
        assertThat(jdbc.sql("select * from gm_key").query().listOfRows().toString())
                .contains(name)
                .doesNotContain(script.token().substring(12));

        Object id = newCharacter();
        grant(script, id, 10, "within").is(200);
        grant(script, id, 11, "beyond").isProblem(403, "grant_too_large");
        assertThat(gm.player(id).at("/balances/gold").asLong()).isEqualTo(10);
        script.get("/maps/meadow/cells").is(200);
        script.get("/maps/meadow/cells?realm=2").isProblem(403, "wrong_realm");
        script.get("/maps/meadow/cells?realm=1&realm=2").isProblem(400, "bad_realm");
        gm.withKey("admin", Map.of("largestGrant", 10))
                .post("/keys", Map.of("name", "more", "role", "admin"))
                .isProblem(403, "forbidden");

        gm.send("DELETE", "/keys/" + name, "").is(200);
        script.get("/me").isProblem(401, "invalid_token");
    }

    @Test
    void anEntrySaysWhoDidWhatAndWhyAndItsCsvHoldsNoFormula() throws IOException {
        Object id = newCharacter();
        String reason = "=HYPERLINK(\"x\");@SUM(1)\n+1 玩家";
        grant(gm, id, 3, reason).is(200);

        JsonNode entry = await().until(() -> gm.list("/audit?outcome=done&target=" + id), found -> found.size() == 1)
                .get(0);
        assertThat(Stream.of("actor", "action", "target", "reason", "details")
                        .map(field -> entry.get(field).stringValue()))
                .containsExactly("admin", "player.grant", id.toString(), reason, "{\"currencies\":{\"gold\":3}}");
        assertThat(Instant.parse(entry.get("at").stringValue()))
                .isAfter(Instant.now().minusSeconds(60));
        String csv = gm.get("/audit.csv?target=" + id).is(200).response().body();
        assertThat(CSVFormat.RFC4180
                        .parse(new StringReader(csv.substring(1)))
                        .getRecords()
                        .get(1)
                        .get(5))
                .isEqualTo("'=HYPERLINK(\"x\");'@SUM(1)\n'+1 玩家");
        gm.get("/audit?limit=501").isProblem(400, "bad_limit");
        gm.get("/audit?after=x").isProblem(400, "bad_cursor");
        gm.get("/audit?from=yesterday").is(400);
    }

    @Test
    void anEntryKeepsTheAmountsWhateverTheyAreNamedAndWhateverElseIsSent() {
        Object id = newCharacter();

        gm.post(
                "/players/" + id + "/grants?pad=" + "%01".repeat(1400),
                Map.of("reason", "x", "currencies", Map.of("arena_token", 3)),
                "Idempotency-Key",
                "pad " + id);

        assertThat(gm.list("/audit?target=" + id).get(0).get("details").stringValue())
                .isEqualTo("{\"currencies\":{\"arena_token\":3}}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "update audit_entry set actor = ''",
                "delete from audit_entry",
                "truncate audit_entry cascade",
                "update audit_outcome set status = 200",
                "delete from audit_outcome",
                "truncate audit_outcome"
            })
    void postgresRefusesToRewriteTheLog(String statement) {
        assertThatThrownBy(() -> jdbc.sql(statement).update()).hasMessageContaining("append-only");
    }

    @Test
    void aChangeWhoseEntryCannotBeStoredDoesNotHappen() {
        Object id = newCharacter();
        jdbc.sql("alter table audit_entry add constraint broken check (reason <> 'unrecordable') not valid")
                .update();
        try {
            grant(gm, id, 3, "unrecordable").is(500);
        } finally {
            jdbc.sql("alter table audit_entry drop constraint broken").update();
        }
        assertThat(gm.player(id).at("/balances/gold").asLong()).isZero();
    }

    @Test
    void aFloodOfRefusalsFillsOnlyAFewEntries() {
        GameMaster viewer = gm.withKey("viewer", Map.of());
        for (int i = 0; i < 40; i++) {
            viewer.get("/keys").is(403);
        }
        // The minute may have turned once.
        assertThat(gm.list("/audit?actor=" + viewer.name())).hasSizeBetween(10, 20);
    }

    @Test
    void theRootLeadsToTheConsoleUnderAStrictPolicy() {
        GameMaster anyone = new GameMaster(gm.url(), "");
        assertThat(anyone.get("/../../").is(302).header("Location")).endsWith("/console/");
        Answer console = anyone.get("/../../console/").is(200);
        assertThat(console.header("Content-Type")).startsWith("text/html");
        assertThat(console.header("Content-Security-Policy"))
                .contains("default-src 'none'")
                .doesNotContain("unsafe");
        assertThat(anyone.get("/../../console/%2e%2e/world.yml").status()).isIn(400, 404);
        anyone.get("/../.."
                        + URI.create(anyone.get("/../docs").is(302).header("Location"))
                                .getPath())
                .is(200);
    }

    private static Answer grant(GameMaster by, Object id, long gold, String reason) {
        return by.post(
                "/players/" + id + "/grants",
                Map.of("reason", reason, "currencies", Map.of("gold", gold)),
                "Idempotency-Key",
                UUID.randomUUID().toString());
    }
}
