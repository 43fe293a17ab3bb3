package dev.tessera.login.sessions;

import static org.springframework.http.HttpStatus.UNAUTHORIZED;

import dev.tessera.login.LoginSettings;
import dev.tessera.login.Secrets;
import dev.tessera.login.Sweep;
import dev.tessera.login.sanctions.Sanctions;
import dev.tessera.node.http.Problem;
import dev.tessera.node.sql.Statements;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Opens, refreshes and ends sessions. A refresh token is {@code FAMILY.CURRENT}: the right family with any other second
 * half is a token that was used before, so reuse shows without a record of old tokens. Thread-safe.
 */
@Component
public final class Sessions {
    private static final int MAX_PER_ACCOUNT = 100;

    private final Statements sql = new Statements(Sessions.class);
    private final JdbcClient jdbc;
    private final AccessTokens accessTokens;
    private final Sanctions sanctions;
    private final LoginSettings settings;

    Sessions(JdbcClient jdbc, AccessTokens accessTokens, Sanctions sanctions, LoginSettings settings) {
        this.sanctions = sanctions;
        this.jdbc = jdbc;
        this.accessTokens = accessTokens;
        this.settings = settings;
    }

    /** Call in a transaction, so that a ban either refuses the session or ends it. */
    public Tokens open(long account) {
        sanctions.refuseIfBanned(account);
        String family = Secrets.next();
        String current = Secrets.next();
        long session = jdbc.sql(sql.get("open"))
                .param("account", account)
                .param("family", Secrets.digest(family))
                .param("current", Secrets.digest(current))
                .param("seconds", settings.sessionLifetime().toSeconds())
                .param("othersKept", MAX_PER_ACCOUNT - 1)
                .query(Long.class)
                .single();
        return tokens(new Caller(account, session), family, current);
    }

    Tokens refresh(String refreshToken) {
        int dot = refreshToken.indexOf('.');
        String family = refreshToken.substring(0, Math.max(dot, 0));
        String next = Secrets.next();
        Optional<Caller> caller = jdbc.sql(sql.get("rotate"))
                .param("family", Secrets.digest(family))
                .param("current", Secrets.digest(refreshToken.substring(dot + 1)))
                .param("next", Secrets.digest(next))
                .param("seconds", settings.sessionLifetime().toSeconds())
                .query(Caller.class)
                .optional();
        if (caller.isPresent()) {
            return tokens(caller.get(), family, next);
        }
        int ended = jdbc.sql(sql.get("end-family"))
                .param("family", Secrets.digest(family))
                .update();
        throw ended > 0
                ? new Problem(
                        UNAUTHORIZED,
                        "refresh_token_reused",
                        "The refresh token was used before, so its session has been ended.")
                : new Problem(
                        UNAUTHORIZED,
                        "invalid_refresh_token",
                        "The refresh token is unknown, or its session has ended.");
    }

    Caller authenticate(String accessToken) {
        Caller caller = accessTokens.verify(accessToken);
        if (!jdbc.sql(sql.get("is-live"))
                .paramSource(caller)
                .query(Boolean.class)
                .single()) {
            throw AccessTokens.invalid("The access token's session has ended.");
        }
        return caller;
    }

    void end(Caller caller) {
        jdbc.sql(sql.get("end")).paramSource(caller).update();
    }

    public void endOthers(Caller caller) {
        jdbc.sql(sql.get("end-others")).paramSource(caller).update();
    }

    /** Their access tokens, refresh tokens and tickets stop working. */
    public void endAll(long account) {
        jdbc.sql(sql.get("end-all")).param("account", account).update();
    }

    @Sweep
    void forgetExpired() {
        jdbc.sql(sql.get("sweep")).update();
    }

    private Tokens tokens(Caller caller, String family, String current) {
        return new Tokens(
                accessTokens.issue(caller),
                family + "." + current,
                "Bearer",
                settings.accessTokenLifetime().toSeconds(),
                Long.toString(caller.account()));
    }
}
