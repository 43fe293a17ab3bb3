package dev.tessera.node.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.core.io.ClassPathResource;

/** The statements in {@code Owner.sql}, a resource beside its class. Each follows a line {@code -- name: NAME}. Immutable. */
public final class Statements {
    private static final Pattern STATEMENT =
            Pattern.compile("^-- name: (\\S+)$(.*?)(?=^-- name: |\\z)", Pattern.MULTILINE | Pattern.DOTALL);

    private final String file;
    private final Map<String, String> byName = new HashMap<>();

    public Statements(Class<?> owner) {
        file = owner.getSimpleName() + ".sql";
        try {
            Matcher statement = STATEMENT.matcher(new ClassPathResource(file, owner).getContentAsString(UTF_8));
            while (statement.find()) {
                byName.put(statement.group(1), statement.group(2).strip());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String get(String name) {
        String sql = byName.get(name);
        if (sql == null) {
            throw new IllegalArgumentException(file + " has no statement named " + name);
        }
        return sql;
    }
}
