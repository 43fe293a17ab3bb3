package dev.tessera.infra.chaos.audit;

import dev.tessera.infra.stores.Stores;
import dev.tessera.node.sql.Statements;
import dev.tessera.protocol.state.Leg;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Reads the first realm's ledger and archive straight from PostgreSQL. Thread-safe. */
public final class ArchiveReader {
    private static final Statements SQL = new Statements(ArchiveReader.class);

    private final JdbcClient jdbc;

    public ArchiveReader(Map<String, String> storeSettings) {
        jdbc = JdbcClient.create(new DriverManagerDataSource(
                storeSettings.getOrDefault(Stores.POSTGRES_URL, ""),
                storeSettings.getOrDefault(Stores.POSTGRES_USER, ""),
                storeSettings.getOrDefault(Stores.POSTGRES_PASSWORD, "")));
    }

    /** The last entry that is archived; empty while PostgreSQL is away. */
    public Optional<Books.Place> cursor() {
        try {
            return query("cursor").query(Books.Place.class).optional();
        } catch (DataAccessException e) {
            return Optional.empty();
        }
    }

    List<Books.Entry> ledger() {
        Map<Books.Place, Books.Entry> entries = new LinkedHashMap<>();
        query("ledger").query(row -> {
            Books.Place place = new Books.Place(row.getLong("generation"), row.getLong("sequence"));
            Books.Entry entry = entries.get(place);
            if (entry == null) {
                entry = new Books.Entry(
                        place,
                        row.getString("key"),
                        row.getString("source"),
                        row.getTimestamp("at").getTime(),
                        new ArrayList<>());
                entries.put(place, entry);
            }
            String asset = row.getString("asset");
            if (asset != null) {
                entry.legs()
                        .add(Leg.newBuilder()
                                .setHolder(row.getLong("holder"))
                                .setAsset(asset)
                                .setAmount(row.getLong("amount"))
                                .build());
            }
        });
        return List.copyOf(entries.values());
    }

    Map<Books.Holding, Long> holdings() {
        Map<Books.Holding, Long> holdings = new HashMap<>();
        query("holdings").query(row -> {
            holdings.put(new Books.Holding(row.getLong("holder"), row.getString("asset")), row.getLong("amount"));
        });
        return holdings;
    }

    List<String> unprojected() {
        return jdbc.sql(SQL.get("unprojected"))
                .param("realm", RedisReader.REALM)
                .query((row, number) -> row.getString(1))
                .list();
    }

    private JdbcClient.StatementSpec query(String name) {
        return jdbc.sql(SQL.get(name)).param(RedisReader.REALM);
    }
}
