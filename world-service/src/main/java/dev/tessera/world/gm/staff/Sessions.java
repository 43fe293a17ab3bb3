package dev.tessera.world.gm.staff;

import dev.tessera.node.sql.Statements;
import dev.tessera.world.gm.access.Secret;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Duration;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Game masters' sessions. Thread-safe. */
@Component
final class Sessions {
    private static final Statements SQL = new Statements(Sessions.class);
    private static final Duration LIFETIME = Duration.ofHours(8);
    private static final int MAX_PER_ACCOUNT = 1000;

    record Session(
            String accessToken,
            @Schema(description = "In seconds") long expiresIn) {}

    private final JdbcClient jdbc;

    Sessions(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Empty if the account has been disabled, or its password changed, since it was read. */
    Optional<Session> open(Staff.Account account) {
        Secret token = Secret.forSession();
        jdbc.sql(SQL.get("trim"))
                .param("username", account.username())
                .param("kept", MAX_PER_ACCOUNT - 1)
                .update();
        int opened = jdbc.sql(SQL.get("open"))
                .param("hash", token.hash())
                .param("username", account.username())
                .param("password", account.passwordHash())
                .param("seconds", LIFETIME.toSeconds())
                .update();
        return opened == 0 ? Optional.empty() : Optional.of(new Session(token.text(), LIFETIME.toSeconds()));
    }

    void end(Secret token) {
        jdbc.sql(SQL.get("end")).param(token.hash()).update();
    }
}
