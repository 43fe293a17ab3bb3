package dev.tessera.tests.gateway;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.client.Account;
import dev.tessera.client.GameCharacter;
import dev.tessera.client.TesseraClient;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.tests.login.Answer;
import java.net.URI;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Kicks, bans and renames, as a client with no SDK meets them. */
class SendingAwayTest {
    private static final Map<String, String> FOR_SPAM = Map.of("reason", "spam");

    private final URI url = TestCluster.shared().url();
    private final GameMaster gm = GameMaster.of(TestCluster.shared().cluster());
    private final TesseraClient client = new TesseraClient(url);
    private final Account account = client.guest();
    private final GameCharacter character = account.createCharacter(TestPlayer.uniqueName());
    private final String player = "/players/" + character.id();

    @AfterEach
    void closeClient() {
        client.close();
    }

    @Test
    void aKickedPlayerLeavesAndCannotResumeButMayEnterAgain() {
        JsonClient socket = enter(character);
        String token = socket.await("welcome").get("resumeToken").asString();
        gm.post(player + "/kick", Map.of()).isProblem(400, "missing_field");

        assertThat(gm.post(player + "/kick", FOR_SPAM)
                        .is(200)
                        .json()
                        .get("online")
                        .asBoolean())
                .isTrue();

        assertSentAwayWithinASecond(socket, "kicked", "spam");
        assertThat(JsonClient.resuming(url, token, 0).farewell()).isEqualTo("bad_resume_token");
        await().atMost(Duration.ofSeconds(10))
                .until(() -> !gm.player(character.id()).get("online").asBoolean());
        try (JsonClient again = enter(character)) {
            again.await("snapshot");
        }
        assertThat(gm.get(player + "/account").json().at("/sanctions/0/kind").asString())
                .isEqualTo("kick");
        assertThat(gm.get(player + "/address").is(200).text("address")).isEqualTo("127.0.0.1");
    }

    @Test
    void aBanClosesEverySocketOfTheAccountAndVoidsAllItsTokensUntilItIsLifted() {
        GameCharacter other = account.createCharacter(TestPlayer.uniqueName());
        JsonClient first = enter(character);
        JsonClient second = enter(other);
        first.await("welcome");
        String token = second.await("welcome").get("resumeToken").asString();
        String ticket = account.ticket(character);

        assertThat(gm.post(player + "/ban", FOR_SPAM)
                        .is(200)
                        .json()
                        .get("banned")
                        .asBoolean())
                .isTrue();

        assertSentAwayWithinASecond(first, "banned", "permanently. Reason: spam");
        assertSentAwayWithinASecond(second, "banned", "spam");
        assertThat(JsonClient.resuming(url, token, 0).farewell()).isEqualTo("bad_resume_token");
        assertThat(JsonClient.withTicket(url, ticket).farewell()).isEqualTo("bad_ticket");
        Http.assertProblem(
                Http.get(url, "/api/v1/characters", "Authorization", "Bearer " + account.accessToken()),
                401,
                "invalid_token");
        Http.assertProblem(
                Http.post(
                        url,
                        "/api/v1/sessions/refresh",
                        JsonClient.text("{'refreshToken':'%s'}", account.refreshToken())),
                401,
                "invalid_refresh_token");
        Http.assertProblem(signIn(), 403, "banned");

        JsonNode lifted = gm.post(player + "/unban", Map.of("reason", "a mistake"))
                .is(200)
                .json();
        assertThat(lifted.at("/sanctions/0/liftedFor").asString()).isEqualTo("a mistake");
        gm.post(player + "/unban", FOR_SPAM).isProblem(409, "not_banned");
        try (JsonClient again = JsonClient.withTicket(
                url, client.signInAsGuest(account.guestKey().orElseThrow()).ticket(character))) {
            again.await("snapshot");
        }
    }

    @Test
    void aTimedBanReplacesAPermanentOneTellsItsEndAndEndsByItself() {
        gm.post(player + "/ban", Map.of("reason", "spam", "seconds", 0)).isProblem(400, "bad_seconds");
        gm.post(player + "/ban", FOR_SPAM).is(200);
        Answer banned = gm.post(player + "/ban", Map.of("reason", "rudeness", "seconds", 1))
                .is(200);
        String until = banned.json().at("/sanctions/0/until").asString();

        JsonNode refusal = Http.body(signIn());
        assertThat(refusal.get("reason").asString()).isEqualTo("rudeness");
        assertThat(refusal.get("until").asString()).isEqualTo(until);
        assertThat(refusal.get("detail").asString()).contains(until, "rudeness");
        await().pollInterval(Duration.ofMillis(100)).until(() -> signIn().statusCode() == 200);
        assertThat(Instant.now()).isAfterOrEqualTo(Instant.parse(until));
    }

    @Test
    void aRenamedPlayerIsToldAndHasTheNewNameInTheWorldHoweverSoonItIsBack() {
        String taken = account.createCharacter(TestPlayer.uniqueName()).name();
        String name = "新しい " + TestPlayer.uniqueName();
        JsonClient socket = enter(character);
        socket.await("snapshot");
        gm.post(player + "/rename", Map.of("name", taken.toUpperCase(Locale.ROOT), "reason", "rude"))
                .isProblem(409, "name_taken");
        gm.post(player + "/rename", Map.of("name", "a\u202Eb", "reason", "rude"))
                .isProblem(400, "invalid_name");
        String ticket = account.ticket(character);

        gm.post(player + "/rename", Map.of("name", name, "reason", "rude")).is(200);

        try (JsonClient again = JsonClient.withTicket(url, ticket)) {
            assertSentAwayWithinASecond(socket, "renamed", name);
            assertThat(again.await("welcome").get("name").asString()).isEqualTo(name);
            assertThat(again.await("snapshot").at("/self/name").asString()).isEqualTo(name);
        }
        assertThat(gm.get(player + "/account")
                        .json()
                        .at("/sanctions/0/formerName")
                        .asString())
                .isEqualTo(character.name());
        assertThat(gm.list("/audit?action=player.rename&target=" + character.id()))
                .hasSize(3)
                .noneMatch(entry -> entry.toString().contains("新しい"));
    }

    @Test
    void aDeletedCharacterCannotResumeAndIsRestoredWithItsGold() {
        JsonClient socket = enter(character);
        String token = socket.await("welcome").get("resumeToken").asString();
        gm.grantGold(character.id(), 40);
        gm.post(player + "/restore", FOR_SPAM).isProblem(409, "not_deleted");
        account.deleteCharacter(character);
        assertThat(socket.farewell()).isEqualTo("character_deleted");
        assertThat(JsonClient.resuming(url, token, 0).farewell()).isEqualTo("bad_resume_token");

        gm.post(player + "/restore", Map.of("reason", "a slip")).is(200);

        try (JsonClient again = enter(character)) {
            again.request(1, "wallet.get");
            assertThat(again.await("reply").at("/result/balances/gold").asLong())
                    .isEqualTo(40);
        }
    }

    private JsonClient enter(GameCharacter who) {
        return JsonClient.withTicket(url, account.ticket(who));
    }

    private HttpResponse<String> signIn() {
        return Http.post(
                url,
                "/api/v1/sessions",
                JsonClient.text("{'guestKey':'%s'}", account.guestKey().orElseThrow()));
    }

    private static void assertSentAwayWithinASecond(JsonClient socket, String code, String detail) {
        Instant start = Instant.now();
        JsonNode goodbye = socket.await("goodbye");
        socket.expect("closed");
        assertThat(Duration.between(start, Instant.now())).isLessThan(Duration.ofSeconds(1));
        assertThat(goodbye.get("code").asString()).isEqualTo(code);
        assertThat(goodbye.get("detail").asString()).contains(detail);
    }
}
