package dev.tessera.login.sessions;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.KeyUse;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import dev.tessera.login.LoginSettings;
import dev.tessera.node.sql.Statements;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * The keys that sign access tokens, shared by all replicas. A key is known everywhere before it first signs, and stays
 * until its last token has expired, so rotation signs nobody out. Thread-safe.
 */
@Component
final class SigningKeys {
    private static final Duration NOTICE = Duration.ofMinutes(10);

    private record Key(ECKey jwk, Instant signsFrom) {}

    private final Statements sql = new Statements(SigningKeys.class);
    private final JdbcClient jdbc;
    private final LoginSettings settings;
    private final Clock clock;
    private volatile List<Key> oldestFirst;

    SigningKeys(JdbcClient jdbc, LoginSettings settings, Clock clock) {
        this.jdbc = jdbc;
        this.settings = settings;
        this.clock = clock;
        oldestFirst = rotateAndLoad();
    }

    ECKey current() {
        List<Key> keys = oldestFirst;
        Instant now = clock.instant();
        return keys.stream()
                .filter(key -> !key.signsFrom().isAfter(now))
                .reduce(keys.get(0), (older, newer) -> newer)
                .jwk();
    }

    JWKSet published() {
        return new JWKSet(
                oldestFirst.stream().<JWK>map(key -> key.jwk().toPublicJWK()).toList());
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void refresh() {
        oldestFirst = rotateAndLoad();
    }

    private List<Key> rotateAndLoad() {
        jdbc.sql(sql.get("due-generation"))
                .param("seconds", settings.keyLifetime().toSeconds())
                .query(Integer.class)
                .optional()
                .ifPresent(this::add);
        jdbc.sql(sql.get("retire"))
                .param("seconds", settings.accessTokenLifetime().plus(NOTICE).toSeconds())
                .update();
        return jdbc.sql(sql.get("all"))
                .query((row, number) -> new Key(
                        parse(row.getString("jwk")),
                        row.getTimestamp("signs_from").toInstant()))
                .list();
    }

    /** Of replicas that add the same generation, the first wins. */
    private void add(int generation) {
        try {
            ECKey key = new ECKeyGenerator(Curve.P_256)
                    .keyUse(KeyUse.SIGNATURE)
                    .algorithm(JWSAlgorithm.ES256)
                    .keyIDFromThumbprint(true)
                    .generate();
            jdbc.sql(sql.get("add"))
                    .param("generation", generation)
                    .param("jwk", key.toJSONString())
                    .param("seconds", generation == 1 ? 0 : NOTICE.toSeconds())
                    .update();
        } catch (JOSEException e) {
            throw new IllegalStateException("This Java runtime cannot make a P-256 key", e);
        }
    }

    private static ECKey parse(String jwk) {
        try {
            return ECKey.parse(jwk);
        } catch (ParseException e) {
            throw new IllegalStateException("A row of signing_keys is damaged", e);
        }
    }
}
