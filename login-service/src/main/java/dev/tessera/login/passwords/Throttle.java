package dev.tessera.login.passwords;

import dev.tessera.login.LoginSettings;
import dev.tessera.login.Sweep;
import dev.tessera.node.http.Problem;
import dev.tessera.node.sql.Statements;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Counts wrong passwords for all replicas. A pair of username and address that has signed in before answers only for
 * its own failures, so neither strangers elsewhere nor neighbours guessing at other names lock it out. Thread-safe.
 */
@Component
final class Throttle {
    private final Statements sql = new Statements(Throttle.class);
    private final JdbcClient jdbc;
    private final LoginSettings.Failures limits;
    private final Counter failures;
    private final Counter throttled;

    Throttle(JdbcClient jdbc, LoginSettings settings, MeterRegistry meters) {
        this.jdbc = jdbc;
        limits = settings.failures();
        failures = meters.counter("tessera.login.failures");
        throttled = meters.counter("tessera.login.throttled");
    }

    void check(Guesser guesser) {
        long waitSeconds = about(guesser, "wait-seconds")
                .param("perPair", limits.perPair())
                .param("perUsername", limits.perUsername())
                .param("perAddress", limits.perAddress())
                .query(Long.class)
                .single();
        if (waitSeconds > 0) {
            throttled.increment();
            throw new Problem(
                            HttpStatus.TOO_MANY_REQUESTS,
                            "too_many_failures",
                            "There were too many wrong passwords. Try again in " + waitSeconds + " s.")
                    .retryAfter(Duration.ofSeconds(waitSeconds));
        }
    }

    void failed(Guesser guesser) {
        failures.increment();
        about(guesser, "fail").param("seconds", limits.window().toSeconds()).update();
    }

    void succeeded(Guesser guesser) {
        about(guesser, "succeed").update();
    }

    void forget(String usernameKey) {
        jdbc.sql(sql.get("forget"))
                .param("username", Guesser.digestOf(usernameKey))
                .update();
    }

    @Sweep
    void forgetExpired() {
        jdbc.sql(sql.get("sweep")).update();
    }

    private JdbcClient.StatementSpec about(Guesser guesser, String statement) {
        return jdbc.sql(sql.get(statement))
                .param("pair", guesser.pair())
                .param("username", guesser.username())
                .param("address", guesser.address());
    }
}
