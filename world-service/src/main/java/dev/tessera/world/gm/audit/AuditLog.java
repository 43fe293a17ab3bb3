package dev.tessera.world.gm.audit;

import dev.tessera.node.sql.Statements;
import dev.tessera.node.sql.Times;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** An entry is written before its change, and its outcome after, so that one with no outcome may have happened. Thread-safe. */
@Component
final class AuditLog {
    private static final Statements SQL = new Statements(AuditLog.class);

    record Attempt(String actor, String action, String target, String reason, String details, String address) {}

    @Schema(name = "AuditEntry")
    record Entry(
            String id,
            Instant at,

            @Schema(description = "A username, `key:` and a key's name, or empty for someone unknown")
            String actor,

            String action,
            String target,
            String reason,

            @Schema(allowableValues = {"done", "refused", "failed", "unknown"})
            String outcome,

            @Schema(description = "The answer's HTTP status, or 0 while the outcome is unknown")
            int status,

            @Schema(description = "The problem's code, if it was refused or failed")
            String code,

            @Schema(description = "The request's query and body as JSON, cut off after 8,000 characters")
            String details,

            String address) {}

    /** What is null matches all. */
    record Filter(
            @Nullable String actor,

            @Schema(description = "An action, or its part before a dot, such as `player`") @Nullable
            String action,

            @Nullable String target,

            @Schema(allowableValues = {"done", "refused", "failed", "unknown"}) @Nullable
            String outcome,

            @Nullable Instant from,
            @Nullable Instant to) {}

    private final JdbcClient jdbc;

    AuditLog(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    long begin(Attempt attempt) {
        return jdbc.sql(SQL.get("begin")).paramSource(attempt).query(Long.class).single();
    }

    void finish(long entry, int status, String code) {
        jdbc.sql(SQL.get("finish")).params(entry, status, code).update();
    }

    /** Newest first. */
    List<Entry> read(Filter filter, long before, int limit) {
        return jdbc.sql(SQL.get("read"))
                .param("actor", filter.actor())
                .param("action", filter.action())
                .param("target", filter.target())
                .param("outcome", filter.outcome())
                .param("from", Times.orElse(filter.from(), Times.FIRST))
                .param("to", Times.orElse(filter.to(), Times.LAST))
                .param("before", before)
                .param("limit", limit)
                .query(Entry.class)
                .list();
    }
}
