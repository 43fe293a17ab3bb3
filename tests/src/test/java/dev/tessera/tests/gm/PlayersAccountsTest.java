package dev.tessera.tests.gm;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.client.Account;
import dev.tessera.client.GameCharacter;
import dev.tessera.client.Player;
import dev.tessera.client.TesseraClient;
import dev.tessera.infra.cluster.Cluster;
import dev.tessera.infra.cluster.Service;
import dev.tessera.node.rpc.Peers;
import dev.tessera.protocol.moderation.LoginAdminGrpc;
import dev.tessera.protocol.moderation.Sanction;
import dev.tessera.store.redis.Keys;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.tests.login.Answer;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class PlayersAccountsTest {
    private static final Map<String, String> ASKED = Map.of("reason", "the player asked");

    private final Cluster cluster = TestCluster.shared().cluster();
    private final GameMaster gm = GameMaster.of(cluster);
    private final TesseraClient client = new TesseraClient(cluster.url());
    private final JdbcClient database = cluster.bean("login", JdbcClient.class);

    @AfterEach
    void closeClient() {
        client.close();
    }

    @Test
    void searchFindsPartsOfNamesInAnyScriptWholeMatchesFirstAndSaysWhoIsOnlineOrDeleted() {
        String tag = TestPlayer.uniqueName();
        Account account = client.register("owner of " + TestPlayer.uniqueName(), TestPlayer.PASSWORD);
        GameCharacter greek = account.createCharacter("Οδυσσεύς" + tag);
        GameCharacter han = account.createCharacter("孫悟空_" + tag);
        GameCharacter exact = account.createCharacter(tag);
        account.deleteCharacter(han);
        JsonNode owner = gm.get("/players/" + han.id() + "/account").is(200).json();

        assertThat(names("&limit=1", tag.toUpperCase(Locale.ROOT)))
                .containsExactly(exact.name(), greek.name(), han.name());
        assertThat(names("", "ΣΣΕΎΣ" + tag)).containsExactly(greek.name());
        assertThat(names("", "悟空＿" + tag)).containsExactly(han.name());
        assertThat(names("&deleted=true", tag)).containsExactly(han.name());
        assertThat(names("", greek.id().toString())).first().isEqualTo(greek.name());
        assertThat(names("", owner.get("username").asString().substring(3))).hasSize(3);
        assertThat(names("", "%" + tag)).isEmpty();
        assertThat(names("", "\u0001")).isEmpty();
        gm.get("/players?after=x").isProblem(400, "invalid_field");
        assertThat(gm.list(
                        "/accounts?search=" + owner.get("username").asString().substring(9)))
                .map(found -> found.get("id"))
                .containsExactly(owner.get("id"));

        try (Player playing = account.enter(greek)) {
            assertThat(names("&online=true", tag)).containsExactly(playing.name());
            assertThat(gm.list("/players?search=" + tag))
                    .map(found -> found.get("online").asBoolean())
                    .containsExactly(false, true, false);
        }
    }

    @Test
    void aBanThatWorldStoredAndThenForgotStillClosesTheSocket() {
        try (TestPlayer al = TestPlayer.enter(cluster.url())) {
            long account = gm.get("/players/" + al.id() + "/account")
                    .is(200)
                    .json()
                    .get("id")
                    .asLong();

            var unused = LoginAdminGrpc.newBlockingStub(cluster.bean("world", Peers.class)
                            .channel(cluster.replicas(Service.LOGIN).get(0).grpcAddress()))
                    .impose(Sanction.newBuilder()
                            .setAccount(account)
                            .setKind(Sanction.Kind.BAN)
                            .setBy("admin")
                            .setReason("cheating")
                            .build());

            al.awaitState(Player.State.ENDED);
            assertThat(al.player().endedBy().orElseThrow()).hasMessageContaining("cheating");
        }
    }

    @Test
    void aResetPasswordIsTheOnlyWayBackInAndStaysOutOfTheAuditLog() {
        try (TestPlayer player = TestPlayer.enter(cluster.url())) {
            String password = gm.post(accountOf(player.character()) + "/password-reset", ASKED)
                    .is(200)
                    .text("password");

            await().until(() -> player.player().endedBy().isPresent());
            assertThat(player.player().endedBy().orElseThrow().code()).isEqualTo("kicked");
            assertThatThrownBy(player.account()::characters).hasMessageContaining("invalid_refresh_token");
            assertThatThrownBy(() -> client.signIn(player.name(), TestPlayer.PASSWORD))
                    .hasMessageContaining("bad_credentials");
            assertThat(client.signIn(player.name(), password).characters()).hasSize(1);
            assertThat(gm.list("/audit?action=account.reset-password"))
                    .isNotEmpty()
                    .noneMatch(entry -> entry.toString().contains(password));
        }
        gm.post(accountOf(client.guest().createCharacter(TestPlayer.uniqueName())) + "/password-reset", ASKED)
                .isProblem(409, "no_password");
    }

    @Test
    void aGameMasterOfOneRealmSeesAndReachesNothingOfAnother() {
        String tag = TestPlayer.uniqueName();
        database.sql("insert into realms values (78, 'Elsewhere')").update();
        Account account = client.guest();
        GameCharacter here = account.createCharacter(tag, "1");
        String path = accountOf(here);
        try {
            GameCharacter there = account.createCharacter(tag, "78");
            GameMaster local = gm.withKey("admin", Map.of("realms", List.of("1")));
            GameMaster stranger = gm.withKey("admin", Map.of("realms", List.of("77")));

            assertThat(local.list("/players?search=" + tag))
                    .map(found -> found.get("realm").asString())
                    .containsExactly("1");
            assertThat(local.get(path).is(200).json().get("characters")).hasSize(1);
            local.get("/players?realm=78").isProblem(403, "wrong_realm");
            local.get("/reports?realm=78").isProblem(403, "wrong_realm");
            local.post("/players/" + there.id() + "/mute", ASKED).isProblem(403, "wrong_realm");
            local.post("/players/" + here.id() + "/ban", ASKED).isProblem(403, "wrong_realm");
            local.get(path + "/export").isProblem(403, "wrong_realm");
            for (String change : List.of("/ban", "/unban", "/password-reset", "/erase")) {
                local.post(path + change, ASKED).isProblem(403, "wrong_realm");
            }
            stranger.get(path).isProblem(403, "wrong_realm");
            assertThat(stranger.list("/accounts")).isEmpty();
            assertThat(account.characters()).hasSize(2);
        } finally {
            gm.post(path + "/erase", ASKED).is(200);
            database.sql("delete from realms where id = 78").update();
        }
    }

    @Test
    void aReportIsReadAndResolvedAndTheMutedPlayerCannotChatUntilUnmuted() {
        try (TestPlayer al = TestPlayer.enter(cluster.url());
                TestPlayer bo = TestPlayer.enter(cluster.url())) {
            Map<String, String> whisper = Map.of("name", bo.name(), "text", "<b>buy gold</b>");
            al.request("chat.whisper", whisper);
            String report = "/reports/"
                    + bo.request("chat.report", Map.of("name", al.name(), "reason", "spam"))
                            .get("id")
                            .asString();

            assertThat(gm.list("/reports?accused=" + al.id())).hasSize(1);
            assertThat(gm.get(report).is(200).json().at("/messages/0/text").asString())
                    .isEqualTo("<b>buy gold</b>");
            GameMaster stranger = gm.withKey("support", Map.of("realms", List.of("77")));
            assertThat(stranger.list("/reports")).isEmpty();
            stranger.post(report + "/resolve", ASKED).isProblem(403, "wrong_realm");
            assertThat(gm.post(report + "/resolve", Map.of("reason", "muted"))
                            .is(200)
                            .text("resolution"))
                    .isEqualTo("muted");
            assertThat(gm.list("/reports?accused=" + al.id())).isEmpty();

            Answer muted = gm.post("/players/" + al.id() + "/mute", Map.of("reason", "spam"))
                    .is(200);
            assertThat(muted.json().at("/characters/0/muted").asBoolean()).isTrue();
            assertThatThrownBy(() -> al.request("chat.whisper", whisper)).hasMessageStartingWith("muted");
            Answer unmuted = gm.post("/players/" + al.id() + "/unmute", ASKED).is(200);
            assertThat(unmuted.json().at("/characters/0/muted").asBoolean()).isFalse();
            al.request("chat.whisper", whisper);
        }
    }

    @Test
    void anExportHasEveryServicesPartAndAfterAnErasureNoStoreHasTheNameAndTheLedgerAddsUp() {
        try (TestPlayer al = TestPlayer.enter(cluster.url());
                TestPlayer bo = TestPlayer.enter(cluster.url())) {
            String path = accountOf(al.character());
            String secret = "I live at " + TestPlayer.uniqueName();
            gm.grantGold(al.id(), 25);
            database.sql(
                            "insert into world.cheat_flag (realm, player, reason, detail, map, first_at, last_at) values (1, ?, 'speed', ?, 'meadow', now(), now())")
                    .params(al.id().value(), secret)
                    .update();
            al.request("chat.whisper", Map.of("name", bo.name(), "text", secret));
            al.request("friends.request", Map.of("name", bo.name()));

            // A new character has no place until its cell's next checkpoint.
            Answer export = await().until(
                            () -> gm.get(path + "/export").is(200),
                            answer -> answer.json().at("/characters/0").has("place"));
            assertThat(export.response()
                            .headers()
                            .firstValue("Content-Disposition")
                            .orElseThrow())
                    .startsWith("attachment");
            assertThat(export.json().at("/account/username").asString()).isEqualTo(al.name());
            JsonNode character = export.json().at("/characters/0");
            assertThat(character.at("/assets/gold").asLong()).isEqualTo(25);
            assertThat(character.at("/place/map").asString()).isEqualTo("meadow");
            assertThat(character.at("/lastVisit/address").asString()).isEqualTo("127.0.0.1");
            assertThat(character.get("ledger").findValuesAsString("reason")).contains("gm-grant");
            assertThat(character.get("gameMasterActions").findValuesAsString("action"))
                    .contains("player.grant");
            assertThat(character.at("/cheatFlags/0/detail").asString()).isEqualTo(secret);
            assertThat(character.get("social").toString()).contains(secret, bo.name());
            assertThat(export.response().body()).doesNotContain("argon2");
            assertThat(tablesThatHold(al.name())).contains("login.identities", "login.characters");
            assertThat(tablesThatHold(secret)).isNotEmpty();

            gm.post(path + "/erase", ASKED).is(200);

            await().until(() -> al.player().endedBy().isPresent());
            gm.get(path).isProblem(404, "unknown_account");
            await().atMost(Duration.ofSeconds(30)).untilAsserted(() -> {
                assertThat(tablesThatHold(al.name())).isEmpty();
                assertThat(tablesThatHold(secret)).isEmpty();
                assertThat(database.sql("select sum(amount) from world.ledger_leg where holder = ? group by asset")
                                .param(al.id().value())
                                .query(Long.class)
                                .list())
                        .containsOnly(0L);
            });
            StringRedisTemplate redis = cluster.bean("world", StringRedisTemplate.class);
            assertThat(redis.keys("*:" + al.id())).isEmpty();
            assertThat(redis.opsForHash().values(new Keys(1).names())).doesNotContain(al.name());
            client.register(al.name(), TestPlayer.PASSWORD).createCharacter(al.name());
        }
    }

    @Test
    void anExportGivesNoPlaceForACharacterThatHasNeverEntered() {
        GameCharacter created = client.guest().createCharacter(TestPlayer.uniqueName());

        JsonNode character =
                gm.get(accountOf(created) + "/export").is(200).json().at("/characters/0");

        assertThat(character.get("name").asString()).isEqualTo(created.name());
        assertThat(character.has("place")).isFalse();
    }

    private List<String> tablesThatHold(String text) {
        String hex = HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_8));
        return database
                .sql(
                        "select schemaname || '.' || tablename from pg_tables where schemaname in ('login', 'social', 'world')")
                .query(String.class)
                .list()
                .stream()
                .filter(table -> database.sql(
                                "select exists (select from " + table + " t where t::text ilike ? or t::text like ?)")
                        .params("%" + text + "%", "%" + hex + "%")
                        .query(Boolean.class)
                        .single())
                .toList();
    }

    private String accountOf(GameCharacter character) {
        return "/accounts/"
                + gm.get("/players/" + character.id() + "/account").is(200).text("id");
    }

    private List<String> names(String more, String text) {
        return gm.list("/players?search=" + URLEncoder.encode(text, StandardCharsets.UTF_8) + more).stream()
                .map(found -> found.get("name").asString())
                .toList();
    }
}
