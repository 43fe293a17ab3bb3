package dev.tessera.world.gm;

import dev.tessera.node.sql.Statements;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.crypto.argon2.Argon2PasswordEncoder;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Component;

/** The first game master. Its hash is read once, so that signing in works without PostgreSQL. Thread-safe. */
@Component
final class AdminAccount {
    static final String USERNAME = "admin";

    private static final Logger LOG = LoggerFactory.getLogger(AdminAccount.class);
    private static final Statements SQL = new Statements(AdminAccount.class);

    private final PasswordEncoder argon2 = Argon2PasswordEncoder.defaultsForSpringSecurity_v5_8();
    private final String hash;

    /** A password that is set replaces the stored one. With neither, one is generated and logged this once. */
    AdminAccount(JdbcClient jdbc, @Value("${tessera.admin-password:}") String setPassword) {
        Optional<String> stored = find(jdbc);
        if (stored.isEmpty()) {
            String password = setPassword.isBlank() ? generate() : setPassword;
            int created = jdbc.sql(SQL.get("create"))
                    .param(USERNAME)
                    .param(argon2.encode(normalise(password)))
                    .update();
            if (created == 1 && setPassword.isBlank()) {
                LOG.warn("Game masters sign in as {}, with this password, shown only now: {}", USERNAME, password);
            }
        } else if (!setPassword.isBlank() && !argon2.matches(normalise(setPassword), stored.get())) {
            jdbc.sql(SQL.get("replace"))
                    .param(argon2.encode(normalise(setPassword)))
                    .param(USERNAME)
                    .param(stored.get())
                    .update();
        }
        hash = find(jdbc).orElseThrow();
    }

    /** One at a time, since each check takes 16 MB. */
    synchronized boolean matches(String username, String password) {
        boolean right =
                StandardCharsets.UTF_8.newEncoder().canEncode(password) && argon2.matches(normalise(password), hash);
        return right && username.equals(USERNAME);
    }

    /** Changes with the password. */
    String hash() {
        return hash;
    }

    private static Optional<String> find(JdbcClient jdbc) {
        return jdbc.sql(SQL.get("find")).param(USERNAME).query(String.class).optional();
    }

    private static String normalise(String password) {
        return Normalizer.normalize(password, Normalizer.Form.NFKC);
    }

    private static String generate() {
        byte[] secret = new byte[16];
        new SecureRandom().nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }
}
