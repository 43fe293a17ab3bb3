package dev.tessera.login.accounts;

import dev.tessera.login.Sweep;
import dev.tessera.node.sql.Statements;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored accounts and their identities. Thread-safe. */
@Component
final class Identities {
    private final Statements sql = new Statements(Identities.class);
    private final JdbcClient jdbc;

    Identities(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** The new account; empty if another has the identity. */
    Optional<Long> createAccount(Identity identity) {
        return jdbc.sql(sql.get("create-account"))
                .paramSource(identity)
                .query(Long.class)
                .optional();
    }

    Optional<Identity> withUsername(String usernameKey) {
        return jdbc.sql(sql.get("with-username"))
                .param("subject", usernameKey)
                .query(Identity.class)
                .optional();
    }

    List<Identity> of(long account) {
        return jdbc.sql(sql.get("of-account"))
                .param("account", account)
                .query(Identity.class)
                .list();
    }

    /** The account that has exactly this identity, which then stays as it is until the transaction ends. */
    Optional<Long> hold(Identity identity) {
        return jdbc.sql(sql.get("hold")).paramSource(identity).query(Long.class).optional();
    }

    /**
     * Returns false if the old identity has changed since it was read.
     *
     * @throws org.springframework.dao.DuplicateKeyException if another account has the new one
     */
    boolean replace(Identity old, Identity next) {
        return jdbc.sql(sql.get("replace"))
                        .param("oldProvider", old.provider())
                        .param("oldSubject", old.subject())
                        .param("oldHash", old.passwordHash())
                        .param("provider", next.provider())
                        .param("subject", next.subject())
                        .param("username", next.username())
                        .param("passwordHash", next.passwordHash())
                        .update()
                == 1;
    }

    /** With its identities, sessions and sanctions. It must have no characters. */
    void removeAccount(long account) {
        jdbc.sql(sql.get("remove-account")).param("account", account).update();
    }

    @Sweep
    void removeAbandonedGuests() {
        jdbc.sql(sql.get("sweep")).update();
    }
}
