package dev.tessera.world.gm.access;

import dev.tessera.node.http.Problem;
import dev.tessera.protocol.Amounts;
import dev.tessera.protocol.Ids;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

/**
 * What an account or a key may do.
 *
 * @param realms empty for all
 * @param largestGrant the most of one asset that one request may give one player; null for no limit
 */
public record Rights(
        Role role, List<Integer> realms, @Nullable Long largestGrant) {
    private static final int MAX_REALMS = 200;

    /** From a request's fields. */
    public static Rights parse(@Nullable String role, @Nullable List<String> realms, @Nullable JsonNode largestGrant) {
        List<String> named = realms == null ? List.of() : realms;
        if (named.size() > MAX_REALMS) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST, "bad_realm", "Name at most " + MAX_REALMS + " realms, or none for all.");
        }
        Long largest = null;
        if (largestGrant != null && !largestGrant.isNull()) {
            largest =
                    largestGrant.isIntegralNumber() && largestGrant.canConvertToLong() ? largestGrant.longValue() : -1;
            if (largest < 0 || largest > Amounts.MAX) {
                throw new Problem(
                        HttpStatus.BAD_REQUEST,
                        "bad_amount",
                        "The largest grant is a whole number from 0 to " + Amounts.MAX + ", or null.");
            }
        }
        return new Rights(
                Role.parse(Problem.required(role, "role")),
                named.stream().map(Rights::realm).distinct().sorted().toList(),
                largest);
    }

    /** From the columns {@code role}, {@code realms} and {@code largest_grant}. */
    public static Rights read(ResultSet row) throws SQLException {
        return new Rights(
                Role.parse(row.getString("role")),
                List.of((Integer[]) row.getArray("realms").getArray()),
                row.getObject("largest_grant", Long.class));
    }

    public static int realm(@Nullable String id) {
        int realm = id != null && id.matches("[0-9]{1,4}") ? Integer.parseInt(id) : 0;
        if (realm < 1 || realm > Ids.MAX_REALM) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST, "bad_realm", "A realm's id is a number from 1 to " + Ids.MAX_REALM + ".");
        }
        return realm;
    }

    public List<String> realmIds() {
        return realms.stream().map(String::valueOf).toList();
    }

    /** Sets the parameters {@code role}, {@code realms} and {@code largest}. */
    public JdbcClient.StatementSpec bind(JdbcClient.StatementSpec statement) {
        return statement
                .param("role", role.label())
                .param("realms", realms.toArray(Integer[]::new))
                .param("largest", largestGrant);
    }
}
