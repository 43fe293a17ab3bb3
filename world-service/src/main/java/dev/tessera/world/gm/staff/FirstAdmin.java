package dev.tessera.world.gm.staff;

import dev.tessera.node.sql.Statements;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Makes the account {@code admin}. A new value of {@code TESSERA_ADMIN_PASSWORD} is also the way back in: it becomes that
 * account's password, and gives it all rights again. The same value as last time undoes nothing that was changed since.
 */
@Component
final class FirstAdmin {
    private static final Logger LOG = LoggerFactory.getLogger(FirstAdmin.class);
    private static final Statements SQL = new Statements(FirstAdmin.class);

    FirstAdmin(JdbcClient jdbc, Passwords passwords, @Value("${tessera.admin-password:}") String setPassword) {
        Optional<String> applied = jdbc.sql(SQL.get("find")).query(String.class).optional();
        if (applied.isEmpty()) {
            String password = setPassword.isBlank() ? generate() : setPassword;
            int created = jdbc.sql(SQL.get("create"))
                    .param("hash", passwords.hash(password))
                    .update();
            if (created == 1 && setPassword.isBlank()) {
                LOG.warn("Game masters sign in as admin, with this password, shown only now: {}", password);
            }
        } else if (!setPassword.isBlank() && !passwords.matches(setPassword, applied.get())) {
            jdbc.sql(SQL.get("replace"))
                    .param("hash", passwords.hash(setPassword))
                    .param("old", applied.get())
                    .update();
        }
    }

    private static String generate() {
        byte[] secret = new byte[16];
        new SecureRandom().nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }
}
