package dev.tessera.world.players;

import dev.tessera.economy.Economy;
import dev.tessera.node.http.Problem;
import dev.tessera.node.sql.Statements;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.protocol.state.Leg;
import dev.tessera.store.commit.Commits;
import dev.tessera.store.realm.RealmRecords;
import dev.tessera.store.realm.RealmStatus;
import dev.tessera.world.archive.Archive;
import dev.tessera.world.archive.Position;
import java.time.Duration;
import java.util.List;
import java.util.SortedMap;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Pays a character once for each key. Redis recognises a repeat while the key is fresh, and the ledger ever after.
 * Blocking; thread-safe.
 */
@Component
public final class Grants {
    private static final Statements SQL = new Statements(Grants.class);
    private static final Duration FRESH = Commits.KEY_LIFETIME.dividedBy(2);
    private static final int TRIES = 3;

    private record Known(boolean same, boolean fresh) {}

    private final JdbcClient jdbc;
    private final Roster roster;
    private final Economy economy;
    private final RealmRecords records;
    private final Archive archive;

    Grants(JdbcClient jdbc, Roster roster, Economy economy, RealmRecords records, Archive archive) {
        this.jdbc = jdbc;
        this.roster = roster;
        this.economy = economy;
        this.records = records;
        this.archive = archive;
    }

    /** Returns once the assets are paid, now or earlier. After an {@code unavailable} problem, call it again. */
    public void grant(String key, long character, SortedMap<String, Long> assets, String reason)
            throws InterruptedException {
        int realm = roster.find(character).realm();
        about("record", key, character, assets).param("reason", reason).update();
        Known known = about("find", key, character, assets)
                .param("seconds", FRESH.toSeconds())
                .query(Known.class)
                .single();
        if (!known.same()) {
            throw new Problem(HttpStatus.CONFLICT, "key_reused", "This Idempotency-Key was used for another grant.");
        }
        String commitKey = "grant/" + key;
        if (!known.fresh()) {
            awaitArchive(realm);
        }
        if (!jdbc.sql(SQL.get("is-archived"))
                .param(commitKey)
                .query(Boolean.class)
                .single()) {
            pay(realm, commitKey, character, assets);
        }
    }

    private void pay(int realm, String commitKey, long character, SortedMap<String, Long> assets) {
        List<Leg> legs = assets.entrySet().stream()
                .map(asset -> Leg.newBuilder()
                        .setHolder(character)
                        .setAsset(asset.getKey())
                        .setAmount(asset.getValue())
                        .build())
                .toList();
        CommitResult result = economy.move(realm, commitKey, "gm-grant", legs).join();
        // The character was evicted just now.
        for (int i = 0; i < TRIES && result.getCode().equals("not_loaded"); i++) {
            result = economy.move(roster.find(character).realm(), commitKey, "gm-grant", legs)
                    .join();
        }
        switch (result.getStatus()) {
            case APPLIED, REPEATED -> {}
            case REFUSED -> throw new Problem(HttpStatus.CONFLICT, result.getCode(), result.getDetail());
            default -> throw Roster.unavailable(result.getDetail() + " Send the grant again with the same key.");
        }
    }

    /** Only an archive that has all earlier commits can say that one never happened. */
    private void awaitArchive(int realm) throws InterruptedException {
        RealmStatus status = records.status(realm);
        Position now = new Position(status.generation(), status.sequence());
        if (!Patience.until(() -> !now.isAfter(archive.cursor(realm)))) {
            throw Roster.unavailable("The ledger is behind. Send the grant again with the same key.");
        }
    }

    private JdbcClient.StatementSpec about(
            String statement, String key, long character, SortedMap<String, Long> assets) {
        return jdbc.sql(SQL.get(statement))
                .param("key", key)
                .param("character", character)
                .param("assets", assets.toString());
    }
}
