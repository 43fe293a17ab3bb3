package dev.tessera.tests.login;

import static dev.tessera.tests.harness.TestPlayer.uniqueName;
import static dev.tessera.tests.login.Api.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.crypto.ECDSAVerifier;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jwt.PlainJWT;
import com.nimbusds.jwt.SignedJWT;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LoginAccountsTest {
    private final Api api = TestLogin.shared().api();
    private final String name = uniqueName();

    @Test
    void aNewUserRegistersAndSignsIn() {
        Answer account = api.post("/accounts", Map.of("username", "Al@example.test", "password", "12345678", "age", 30))
                .is(201);
        Answer tokens = api.signIn("al@EXAMPLE.test", "12345678").is(200);

        assertThat(tokens.header("Cache-Control")).isEqualTo("no-store");
        assertThat(tokens.text("accountId")).isEqualTo(account.text("id"));
        assertThat(api.as(tokens).get("/accounts/me").is(200).text("username")).isEqualTo("Al@example.test");
        assertThat(api.signIn("al@example.test", "12345679").isProblem(401, "bad_credentials"))
                .isEqualTo(api.signIn("nobody\0", "12345678").isProblem(401, "bad_credentials"));
    }

    @Test
    void oneOfSeveralSpellingsOfAUsernameWinsARace() {
        List<String> spellings = List.of("Zoë_1", "ZOË_1", "zoe\u0308_1", "Ｚｏë＿１");

        List<Answer> answers = Together.call(4, index -> api.register(spellings.get(index), PASSWORD));

        assertThat(answers).extracting(Answer::status).containsExactlyInAnyOrder(201, 409, 409, 409);
        api.register("zoë_1", PASSWORD).isProblem(409, "username_taken");
    }

    @Test
    void aPasswordCountsInFullAndInAnyUnicodeForm() {
        String start = "пароль密码".repeat(10);
        api.register(name, start + "é").is(201);

        api.signIn(name, start + "e\u0301").is(200);
        api.signIn(name, start + "e").is(401);
        api.signIn(name, start + "\uD800").is(401);
        for (String bad : List.of("1234567", "x".repeat(257), "12345678\uD800")) {
            api.register(uniqueName(), bad).isProblem(400, "invalid_password");
        }
    }

    @Test
    void aGuestComesBackWithItsKeyAndKeepsItsCharactersAsAnAccount() {
        Answer guest = api.post("/guests").is(201);
        String character = api.as(guest).createCharacter(name).is(201).text("id");
        Map<String, String> key = Map.of("guestKey", guest.text("guestKey"));
        Api back = api.as(api.post("/sessions", key).is(200));
        assertThat(back.get("/accounts/me").json().get("guest").booleanValue()).isTrue();
        back.put("/accounts/me/password", Map.of("currentPassword", "", "newPassword", PASSWORD))
                .isProblem(409, "no_password");
        String taken = api.register(uniqueName(), PASSWORD).text("username");
        back.post("/accounts/me/upgrade", Map.of("username", taken, "password", PASSWORD))
                .isProblem(409, "username_taken");

        Map<String, String> credentials = Map.of("username", name, "password", PASSWORD);
        back.post("/accounts/me/upgrade", credentials).is(200);

        assertThat(api.as(api.signIn(name, PASSWORD)).get("/characters").json().findValuesAsString("id"))
                .containsExactly(character);
        api.post("/sessions", key).isProblem(401, "bad_credentials");
        api.refresh(guest).is(401);
        back.post("/accounts/me/upgrade", credentials).isProblem(409, "not_a_guest");
    }

    @Test
    void changingThePasswordEndsTheOtherSessions() {
        api.register(name, PASSWORD).is(201);
        Answer other = api.signIn(name, PASSWORD);
        Api mine = api.as(api.signIn(name, PASSWORD));
        mine.put("/accounts/me/password", Map.of("currentPassword", "a guess", "newPassword", "a new password"))
                .isProblem(403, "wrong_password");
        api.as(other).get("/characters").is(200);

        mine.put("/accounts/me/password", Map.of("currentPassword", PASSWORD, "newPassword", "a new password"))
                .is(204);

        mine.get("/characters").is(200);
        api.as(other).get("/characters").isProblem(401, "invalid_token");
        api.refresh(other).isProblem(401, "invalid_refresh_token");
        api.signIn(name, PASSWORD).is(401);
        api.signIn(name, "a new password").is(200);
    }

    @Test
    void reusingARefreshTokenEndsItsSession() {
        Answer first = api.post("/guests");
        Answer third = api.refresh(api.refresh(first).is(200)).is(200);
        api.as(third).get("/characters").is(200);

        api.refresh(first).isProblem(401, "refresh_token_reused");

        api.refresh(third).isProblem(401, "invalid_refresh_token");
        api.as(third).get("/characters").isProblem(401, "invalid_token");
    }

    @Test
    void aRefreshTokenWorksOnceInARace() {
        Answer tokens = api.post("/guests");
        assertThat(Together.call(8, index -> api.refresh(tokens).status()))
                .containsOnly(200, 401)
                .containsOnlyOnce(200);
    }

    @Test
    void theHundredAndFirstSessionEndsTheFirst() {
        Answer first = api.post("/guests");
        Map<String, String> key = Map.of("guestKey", first.text("guestKey"));
        for (int session = 2; session <= 100; session++) {
            api.post("/sessions", key).is(200);
        }
        api.as(first).get("/characters").is(200);

        api.post("/sessions", key).is(200);

        api.as(first).get("/characters").isProblem(401, "invalid_token");
    }

    @Test
    void loggingOutEndsOnlyThatSession() {
        Answer leaving = api.post("/guests");
        Answer staying = api.post("/sessions", Map.of("guestKey", leaving.text("guestKey")));

        api.as(leaving).delete("/sessions/current").is(204);

        api.as(leaving).get("/characters").isProblem(401, "invalid_token");
        api.refresh(leaving).isProblem(401, "invalid_refresh_token");
        api.refresh(staying).is(200);
    }

    @Test
    void thePublishedKeysVerifyAnAccessTokenAndNoOtherKeyWill() throws Exception {
        SignedJWT token = SignedJWT.parse(api.post("/guests").text("accessToken"));
        String keyId = token.getHeader().getKeyID();
        ECKey published = JWKSet.parse(api.get("/jwks.json").is(200).response().body())
                .getKeyByKeyId(keyId)
                .toECKey();
        assertThat(published.isPrivate()).isFalse();
        assertThat(token.verify(new ECDSAVerifier(published))).isTrue();

        SignedJWT foreign = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.ES256).keyID(keyId).build(), token.getJWTClaimsSet());
        foreign.sign(new ECDSASigner(new ECKeyGenerator(Curve.P_256).generate()));
        String unsigned = new PlainJWT(token.getJWTClaimsSet()).serialize();
        for (String bad : List.of(foreign.serialize(), unsigned, "a.b.c", "bnVsbA.e30.AA")) {
            api.with("Authorization", "Bearer " + bad).get("/characters").isProblem(401, "invalid_token");
        }
    }

    @Test
    void aHundredGuestsArriveAtOnce() {
        assertThat(Together.call(
                        100,
                        index -> api.asNewGuest()
                                .createCharacter(name + index)
                                .is(201)
                                .text("id")))
                .doesNotHaveDuplicates();
    }
}
