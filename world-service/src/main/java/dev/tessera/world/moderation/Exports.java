package dev.tessera.world.moderation;

import com.google.common.collect.Lists;
import com.google.protobuf.ByteString;
import dev.tessera.node.http.Problem;
import dev.tessera.node.sql.Statements;
import dev.tessera.protocol.Ids;
import dev.tessera.protocol.LiveStates;
import dev.tessera.protocol.moderation.AccountFile;
import dev.tessera.protocol.moderation.AccountQuery;
import dev.tessera.protocol.state.LiveState;
import dev.tessera.store.cell.CellEdits;
import dev.tessera.store.resident.Residents;
import dev.tessera.store.resident.StoredCharacter;
import dev.tessera.store.session.Sessions;
import dev.tessera.world.archive.Archive;
import dev.tessera.world.archive.Position;
import dev.tessera.world.realm.Realms;
import java.io.OutputStream;
import java.time.Clock;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Writes all that the services hold of an account as one JSON document. Blocking; thread-safe. */
@Component
public final class Exports {
    private static final Statements SQL = new Statements(Exports.class);
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final int PAGE = 2000;

    private record LedgerRow(
            long generation, long sequence, int position, Instant at, String reason, String asset, long amount) {}

    private record JsonRow(long id, String json) {}

    private record Gathered(AccountFile.CharacterEntry entry, Map<String, Object> fields) {}

    private final Colleagues colleagues;
    private final Realms realms;
    private final Residents residents;
    private final CellEdits cells;
    private final Sessions sessions;
    private final Archive archive;
    private final JdbcClient jdbc;
    private final Clock clock;

    Exports(
            Colleagues colleagues,
            Realms realms,
            Residents residents,
            CellEdits cells,
            Sessions sessions,
            Archive archive,
            JdbcClient jdbc,
            Clock clock) {
        this.colleagues = colleagues;
        this.realms = realms;
        this.residents = residents;
        this.cells = cells;
        this.sessions = sessions;
        this.archive = archive;
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /**
     * Asks the other services before it writes anything, so that one that is away fails the request. Only world's own
     * lists, which have no bound, are read while writing; a failure then leaves the document unclosed.
     */
    public void write(long id, OutputStream stream) {
        AccountFile account = colleagues.login(login -> login.getAccount(
                AccountQuery.newBuilder().setAccount(id).setWhole(true).build()));
        List<Gathered> characters =
                account.getCharactersList().stream().map(this::gather).toList();
        JsonGenerator out = JSON.createGenerator(stream);
        out.writeStartObject().writeStringProperty("exportedAt", clock.instant().toString());
        ObjectNode shown = JSON.valueToTree(AccountView.of(withoutStaff(account), realm -> true, Set.of()));
        out.writePOJOProperty("account", shown.without("characters"));
        out.writePOJOProperty(
                "sessionsExpireAt",
                account.getSessionsList().stream().map(Moments::text).toList());
        writeRows(out, "gameMasterActions", "audit", Map.of("owner", id, "kind", "account"));
        out.writeArrayPropertyStart("characters");
        for (Gathered character : characters) {
            out.writeStartObject();
            character.fields().forEach(out::writePOJOProperty);
            writeLedger(out, character.entry());
            Map<String, Object> owner = Map.of("owner", character.entry().getId(), "kind", "player");
            writeRows(out, "orders", "orders", owner);
            writeRows(out, "cheatFlags", "cheat-flags", owner);
            writeRows(out, "replacedRecords", "replaced-records", owner);
            writeRows(out, "gameMasterActions", "audit", owner);
            out.writeEndObject();
        }
        out.writeEndArray().writeEndObject().close();
    }

    /** The file is for the player, and game masters' usernames are not theirs to have. */
    private static AccountFile withoutStaff(AccountFile account) {
        AccountFile.Builder shown = account.toBuilder();
        shown.getSanctionsBuilderList().forEach(sanction -> sanction.clearBy().clearLiftedBy());
        return shown.build();
    }

    private Gathered gather(AccountFile.CharacterEntry character) {
        int realm = character.getRealm();
        long id = character.getId();
        realms.demandOpen(realm);
        StoredCharacter stored = residents.inspect(realm, id);
        if (stored.admitted() && !archive.awaitArchived(realm, Position.of(stored))) {
            throw new Problem(
                    HttpStatus.SERVICE_UNAVAILABLE,
                    "unavailable",
                    "The ledger is behind, so the export would be incomplete.");
        }
        Archive.Archived archived = archive.holder(realm, id);
        LiveState live = LiveStates.parseOrBlank(
                cells.locate(realm, id).map(CellEdits.Located::state).orElse(archived.restingState()));
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("id", Long.toString(id));
        fields.put("realm", Integer.toString(realm));
        fields.put("name", character.getName());
        fields.put("createdAt", Moments.text(character.getCreatedAt()));
        fields.put("deletedAt", Moments.text(character.getDeletedAt()));
        sessions.lastVisit(realm, id).join().ifPresent(visit -> fields.put("lastVisit", visit));
        if (!live.getMap().isEmpty()) {
            fields.put("place", Map.of("map", live.getMap(), "x", live.getX(), "y", live.getY()));
        }
        fields.put("assets", new TreeMap<>(archived.holder().getAssetsMap()));
        fields.put("records", parsed(archived.holder().getRecordsMap()));
        fields.put("liveRecords", parsed(live.getRecordsMap()));
        fields.put(
                "social",
                parsed(colleagues
                        .social(social -> social.describe(Accounts.subjectOf(character)))
                        .getJson()));
        return new Gathered(character, fields);
    }

    private void writeLedger(JsonGenerator out, AccountFile.CharacterEntry character) {
        out.writeArrayPropertyStart("ledger");
        Lists.reverse(realms.pathOf(Ids.realmOfBirth(character.getId())))
                .forEach(realm -> writeLedger(out, realm, character.getId()));
        out.writeEndArray();
    }

    private void writeLedger(JsonGenerator out, int realm, long character) {
        LedgerRow last = new LedgerRow(0, 0, 0, Instant.EPOCH, "", "", 0);
        List<LedgerRow> page;
        do {
            page = jdbc.sql(SQL.get("ledger"))
                    .param("realm", realm)
                    .param("holder", character)
                    .param("generation", last.generation())
                    .param("sequence", last.sequence())
                    .param("position", last.position())
                    .param("most", PAGE)
                    .query(LedgerRow.class)
                    .list();
            for (LedgerRow row : page) {
                out.writePOJO(
                        Map.of("at", row.at(), "reason", row.reason(), "asset", row.asset(), "amount", row.amount()));
                last = row;
            }
        } while (page.size() == PAGE);
    }

    private void writeRows(JsonGenerator out, String field, String statement, Map<String, Object> owner) {
        out.writeArrayPropertyStart(field);
        long after = 0;
        List<JsonRow> page;
        do {
            page = jdbc.sql(SQL.get(statement))
                    .params(owner)
                    .param("after", after)
                    .param("most", PAGE)
                    .query(JsonRow.class)
                    .list();
            for (JsonRow row : page) {
                out.writeRawValue(row.json());
                after = row.id();
            }
        } while (page.size() == PAGE);
        out.writeEndArray();
    }

    private static Map<String, Object> parsed(Map<String, ByteString> records) {
        Map<String, Object> all = new TreeMap<>();
        records.forEach((name, json) -> all.put(name, parsed(json.toStringUtf8())));
        return all;
    }

    /** A damaged record is still the player's, and goes as text. */
    private static Object parsed(String json) {
        try {
            return JSON.readTree(json);
        } catch (JacksonException e) {
            return json;
        }
    }
}
