package dev.tessera.login.moderation;

import dev.tessera.login.names.NameRule;
import dev.tessera.node.http.Problem;
import dev.tessera.node.sql.Statements;
import dev.tessera.protocol.moderation.SearchHits;
import dev.tessera.protocol.moderation.SearchQuery;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds characters and accounts by any part of a name, folded as names are. A search scans its table. Thread-safe. */
@Component
final class Searches {
    private static final int MAX_PAGE = 1000;
    private static final Pattern CURSOR = Pattern.compile("([01])\\.([0-9]{1,18})");

    private record Found(SearchHits.Hit hit, String cursor) {}

    private final Statements sql = new Statements(Searches.class);
    private final JdbcClient jdbc;

    Searches(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    SearchHits characters(SearchQuery query) {
        return search("characters", query);
    }

    SearchHits accounts(SearchQuery query) {
        return search("accounts", query);
    }

    private SearchHits search(String statement, SearchQuery query) {
        Matcher after = CURSOR.matcher(query.getAfter().isEmpty() ? "0.0" : query.getAfter());
        if (!after.matches()) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST, "invalid_field", "\"after\" must be the \"next\" of an earlier page.");
        }
        String text = query.getText().strip();
        Optional<String> key = NameRule.USERNAME.keyOf(text);
        if (key.isEmpty()) {
            return SearchHits.getDefaultInstance();
        }
        int limit = Math.max(1, Math.min(MAX_PAGE, query.getLimit()));
        List<Found> found = jdbc.sql(sql.get(statement))
                .param("key", key.get())
                .param("id", text.matches("[0-9]{1,18}") ? Long.parseLong(text) : 0L)
                .param("anyRealm", query.getRealmsCount() == 0)
                .param(
                        "realms",
                        query.getRealmsList().stream()
                                .mapToInt(Integer::intValue)
                                .toArray())
                .param("anyCharacter", !query.hasAmong())
                .param(
                        "among",
                        query.getAmong().getCharactersList().stream()
                                .mapToLong(Long::longValue)
                                .toArray())
                .param("anyState", !query.hasDeleted())
                .param("deleted", query.getDeleted())
                .param("afterRank", Integer.parseInt(after.group(1)))
                .param("afterId", Long.parseLong(after.group(2)))
                .param("most", limit + 1)
                .query(Searches::read)
                .list();
        return SearchHits.newBuilder()
                .addAllHits(found.stream().limit(limit).map(Found::hit).toList())
                .setNext(found.size() > limit ? found.get(limit - 1).cursor() : "")
                .build();
    }

    private static Found read(ResultSet row, int at) throws SQLException {
        SearchHits.Hit hit = SearchHits.Hit.newBuilder()
                .setAccount(row.getLong("account"))
                .setUsername(row.getString("username"))
                .setBanned(row.getBoolean("banned"))
                .setCharacter(row.getLong("character_id"))
                .setRealm(row.getInt("realm"))
                .setName(row.getString("name"))
                .setDeleted(row.getBoolean("deleted"))
                .build();
        return new Found(hit, row.getInt("rank") + "." + row.getLong("id"));
    }
}
