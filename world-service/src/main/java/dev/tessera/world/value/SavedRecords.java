package dev.tessera.world.value;

import com.google.protobuf.ByteString;
import dev.tessera.economy.Economy;
import dev.tessera.node.http.Page;
import dev.tessera.node.http.Paging;
import dev.tessera.node.http.Problem;
import dev.tessera.node.sql.Statements;
import dev.tessera.protocol.goods.Unique;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.protocol.state.RecordWrite;
import dev.tessera.world.players.Roster;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * A character's durable records. What an edit replaces is kept, and may be put back whatever its shape, so no edit is
 * final. An empty text stands for no record, which the game reads as the initial value. Blocking; thread-safe.
 */
@Component
public record SavedRecords(Roster roster, Purses purses, Economy economy, JdbcClient jdbc) {
    private static final Statements SQL = new Statements(SavedRecords.class);
    private static final Pattern PLATFORM = Pattern.compile("(#|tessera\\.|social\\.).*", Pattern.DOTALL);

    public record SavedRecord(String name, String json, boolean editable) {}

    public record EarlierValue(String id, String json, Instant replacedAt) {}

    /** Without those of unique items, which the inventory shows. */
    public List<SavedRecord> list(long character) {
        Map<String, ByteString> records = new TreeMap<>(purses.of(character).getRecordsMap());
        jdbc.sql(SQL.get("edited"))
                .param(character)
                .query(String.class)
                .list()
                .forEach(name -> records.putIfAbsent(name, ByteString.EMPTY));
        return records.entrySet().stream()
                .filter(record -> !Unique.isRecord(record.getKey()))
                .map(record -> new SavedRecord(
                        record.getKey(),
                        record.getValue().toStringUtf8(),
                        !PLATFORM.matcher(record.getKey()).matches()))
                .toList();
    }

    public Page<EarlierValue> earlier(long character, String name, Paging paging) {
        return paging.page(
                jdbc.sql(SQL.get("earlier"))
                        .params(character, name, paging.afterNumber(Long.MAX_VALUE), paging.fetch())
                        .query((row, index) -> new EarlierValue(
                                row.getString("id"),
                                new String(row.getBytes("before"), StandardCharsets.UTF_8),
                                row.getTimestamp("at").toInstant()))
                        .list(),
                EarlierValue::id);
    }

    public SavedRecord edit(long character, String name, String expected, String json) {
        if (PLATFORM.matcher(name).matches()) {
            throw new Problem(HttpStatus.BAD_REQUEST, "not_editable", "The record " + name + " is the platform's.");
        }
        ByteString stored = purses.of(character).getRecordsOrDefault(name, ByteString.EMPTY);
        boolean restores = jdbc.sql(SQL.get("has-held"))
                .params(character, name, json.getBytes(StandardCharsets.UTF_8))
                .query(Boolean.class)
                .single();
        if (!stored.toStringUtf8().equals(expected)) {
            throw changed(name);
        }
        if (stored.isEmpty() && !restores) {
            throw new Problem(
                    HttpStatus.NOT_FOUND, "unknown_record", "The character has saved no record named " + name + ".");
        }
        String value = restores || json.isEmpty() ? json : RecordShape.checked(expected, json);
        long kept = jdbc.sql(SQL.get("keep"))
                .params(character, name, stored.toByteArray())
                .query(Long.class)
                .single();
        CommitResult result = economy.move(
                        roster.realmOf(character),
                        Commit.newBuilder()
                                .setKey("edit/" + UUID.randomUUID())
                                .setReason("gm-edit")
                                .addWrites(RecordWrite.newBuilder()
                                        .setHolder(character)
                                        .setName(name)
                                        .setExpected(stored)
                                        .setJson(ByteString.copyFromUtf8(value))))
                .join();
        if (result.getCode().equals("conflict")) {
            jdbc.sql(SQL.get("forget")).param(kept).update();
            throw changed(name);
        }
        LastingCommits.demandApplied(result);
        return new SavedRecord(name, value, true);
    }

    private static Problem changed(String name) {
        return new Problem(
                HttpStatus.CONFLICT, "record_changed", "The record " + name + " is no longer as you saw it.");
    }
}
