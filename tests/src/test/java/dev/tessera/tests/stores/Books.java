package dev.tessera.tests.stores;

import static dev.tessera.tests.harness.Patience.throughOutages;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.infra.stores.Stores;
import dev.tessera.protocol.Ids;
import dev.tessera.store.outbox.Outbox;
import dev.tessera.store.realm.RealmStatus;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Compares the ledger, the archive and Redis. */
record Books(JdbcClient jdbc, StoreClient store) {
    private record Holding(long holder, String asset, long amount) {}

    Books(Map<String, String> settings, StoreClient store) {
        this(
                JdbcClient.create(new DriverManagerDataSource(
                        settings.get(Stores.POSTGRES_URL),
                        settings.get(Stores.POSTGRES_USER),
                        settings.get(Stores.POSTGRES_PASSWORD))),
                store);
    }

    /** Waits until the outbox is empty, and every balance is the same by the ledger, the archive and Redis. */
    void awaitBalanced() {
        throughOutages("the books balance").untilAsserted(() -> {
            RealmStatus status = store.status();
            assertThat(status.paused()).as("paused").isFalse();
            assertThat(store.bean(Outbox.class).size(store.realm)).as("outbox").isZero();
            assertThat(number("select sequence from world.realm where generation = ?", status.generation()))
                    .isEqualTo(status.sequence());
            List<Holding> ledger =
                    holdings("select holder, asset, sum(amount) as amount from world.ledger_leg group by 1, 2");
            assertThat(holdings("select holder, asset, amount from world.holding"))
                    .containsExactlyInAnyOrderElementsOf(ledger);
            Map<Long, Map<String, Long>> byHolder = new HashMap<>();
            store.hashes().keys(store.keys.names()).forEach(id -> byHolder.put(Long.valueOf(id), new HashMap<>()));
            for (Holding holding : ledger) {
                if (!Ids.isCharacter(holding.holder()) || byHolder.containsKey(holding.holder())) {
                    Map<String, Long> assets = byHolder.computeIfAbsent(holding.holder(), id -> new HashMap<>());
                    assets.put(holding.asset(), holding.amount());
                    assets.values().remove(0L);
                }
            }
            byHolder.forEach((id, assets) -> assertThat(store.holder(id).getAssetsMap())
                    .as("holder %s", id)
                    .isEqualTo(assets));
        });
        assertThat(number("select count(*) - count(distinct key) from world.ledger_commit"))
                .as("commits archived twice")
                .isZero();
    }

    void awaitPurged(long character) {
        throughOutages("the purge is finished")
                .until(() ->
                        number("select count(generation) from world.purged_character where id = ?", character) == 1);
    }

    Set<String> keys() {
        return jdbc.sql("select key from world.ledger_commit").query((row, at) -> row.getString(1)).list().stream()
                .collect(Collectors.toSet());
    }

    long number(String query, Object... parameters) {
        return jdbc.sql(query).params(parameters).query(Long.class).single();
    }

    private List<Holding> holdings(String query) {
        return jdbc.sql(query)
                .query((row, at) -> new Holding(row.getLong(1), row.getString(2), row.getLong(3)))
                .list();
    }
}
