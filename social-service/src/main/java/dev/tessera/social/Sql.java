package dev.tessera.social;

import dev.tessera.node.sql.Statements;
import java.util.Collection;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;

/** One class's statements on the database. Thread-safe. */
public final class Sql {
    private final JdbcClient jdbc;
    private final Statements statements;

    public Sql(JdbcClient jdbc, Class<?> owner) {
        this.jdbc = jdbc;
        this.statements = new Statements(owner);
    }

    public JdbcClient.StatementSpec named(String statement) {
        return jdbc.sql(statements.get(statement));
    }

    /** Ids as one parameter, for a statement to cast to {@code bigint[]}. */
    public static String array(Collection<Long> ids) {
        return ids.stream().map(String::valueOf).collect(Collectors.joining(",", "{", "}"));
    }
}
