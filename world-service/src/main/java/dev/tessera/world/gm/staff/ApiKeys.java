package dev.tessera.world.gm.staff;

import dev.tessera.node.http.Page;
import dev.tessera.node.http.Paging;
import dev.tessera.node.http.Problem;
import dev.tessera.node.sql.Statements;
import dev.tessera.world.gm.access.Rights;
import dev.tessera.world.gm.access.Role;
import dev.tessera.world.gm.access.Secret;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keys for scripts. A revoked key keeps its name, so that the audit log stays clear. Thread-safe. */
@Component
final class ApiKeys {
    private static final Statements SQL = new Statements(ApiKeys.class);

    record ApiKey(
            String name,
            Role role,
            List<String> realms,
            @Nullable Long largestGrant,
            boolean revoked,
            String createdBy,
            Instant createdAt) {}

    private final JdbcClient jdbc;

    ApiKeys(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    Secret create(String name, Rights rights, String creator) {
        Secret key = Secret.forKey();
        int created = rights.bind(jdbc.sql(SQL.get("create")))
                .param("name", Staff.checkName(name))
                .param("hash", key.hash())
                .param("creator", creator)
                .update();
        if (created == 0) {
            throw new Problem(HttpStatus.CONFLICT, "taken", "Another key has or had that name.");
        }
        return key;
    }

    Page<ApiKey> list(Paging paging) {
        return paging.page(
                jdbc.sql(SQL.get("list"))
                        .params(paging.after(), paging.fetch())
                        .query(ApiKeys::read)
                        .list(),
                ApiKey::name);
    }

    ApiKey revoke(String name) {
        return jdbc.sql(SQL.get("revoke"))
                .param(name)
                .query(ApiKeys::read)
                .optional()
                .orElseThrow(() -> new Problem(HttpStatus.NOT_FOUND, "unknown_key", "No key has that name."));
    }

    private static ApiKey read(ResultSet row, int index) throws SQLException {
        Rights rights = Rights.read(row);
        return new ApiKey(
                row.getString("name"),
                rights.role(),
                rights.realmIds(),
                rights.largestGrant(),
                row.getBoolean("revoked"),
                row.getString("created_by"),
                row.getTimestamp("created_at").toInstant());
    }
}
