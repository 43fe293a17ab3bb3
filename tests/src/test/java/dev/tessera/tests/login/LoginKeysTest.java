package dev.tessera.tests.login;

import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jwt.SignedJWT;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LoginKeysTest {
    /** A replica reads the keys as it starts, so each start stands for one of the minutely checks. */
    @Test
    void aNewKeyIsPublishedBeforeItSignsAndTheOldOneStaysForItsTokens() throws Exception {
        try (TestLogin first = TestLogin.start(Map.of())) {
            Answer old = first.api().post("/guests");
            first.database()
                    .sql("UPDATE signing_keys SET signs_from = now() - interval '31 days'")
                    .update();
            try (TestLogin announcing = first.replica(Map.of())) {
                assertThat(announcing.api().get("/jwks.json").json().get("keys"))
                        .hasSize(2);
                assertThat(keyOf(announcing.api().post("/guests"))).isEqualTo(keyOf(old));

                first.database()
                        .sql("UPDATE signing_keys SET signs_from = now() WHERE generation = 2")
                        .update();
                try (TestLogin signing = first.replica(Map.of())) {
                    Answer fresh = signing.api().post("/guests");
                    assertThat(keyOf(fresh)).isNotEqualTo(keyOf(old));
                    announcing.api().as(fresh).get("/characters").is(200);
                    signing.api().as(old).get("/characters").is(200);
                }
            }
        }
    }

    private static String keyOf(Answer tokens) throws Exception {
        return SignedJWT.parse(tokens.text("accessToken")).getHeader().getKeyID();
    }
}
