package dev.tessera.world.mailings;

import dev.tessera.world.value.Assets;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

public record Mailing(
        String id,
        String realm,

        @Schema(allowableValues = {"draft", "sending", "stopped", "done"})
        String state,

        String reason,
        String subject,
        String body,
        String textKey,
        String params,
        boolean everyone,
        long recipients,

        @Schema(description = "By asset, the sum of all letters")
        Map<String, BigInteger> totals,

        @Schema(description = "By asset, the most in one letter")
        Map<String, Long> largest,

        long sent,

        @Schema(description = "Letters that social refused; sending again retries them")
        long failed,

        @Schema(description = "What is holding it up; it goes on by itself")
        String problem,

        String createdBy,
        Instant createdAt) {
    private static final TypeReference<TreeMap<String, BigInteger>> SUMS = new TypeReference<>() {};

    static Mailing read(ResultSet row, int index) throws SQLException {
        return new Mailing(
                row.getString("id"),
                row.getString("realm"),
                row.getString("state"),
                row.getString("reason"),
                row.getString("subject"),
                row.getString("body"),
                row.getString("text_key"),
                row.getString("params"),
                row.getString("assets") != null,
                row.getLong("recipients"),
                JsonMapper.shared().readValue(row.getString("totals"), SUMS),
                Assets.fromJson(row.getString("largest")),
                row.getLong("sent"),
                row.getLong("failed"),
                row.getString("problem"),
                row.getString("created_by"),
                row.getTimestamp("created_at").toInstant());
    }

    public int realmId() {
        return Integer.parseInt(realm);
    }

    long number() {
        return Long.parseLong(id);
    }
}
