package dev.tessera.world.value;

import dev.tessera.economy.Economy;
import dev.tessera.node.http.Problem;
import dev.tessera.node.sql.Statements;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.protocol.state.Lease;
import dev.tessera.protocol.state.Leg;
import dev.tessera.store.commit.Commits;
import dev.tessera.store.realm.RealmRecords;
import dev.tessera.store.realm.RealmStatus;
import dev.tessera.world.archive.Archive;
import dev.tessera.world.archive.Position;
import dev.tessera.world.players.Roster;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Commits that apply once for good, however often and late they are asked for. Each has a name, which is its commit's
 * source. Redis knows a source while it is fresh, also after a rebuild, and the ledger knows it ever after. Each attempt
 * has a key of its own, so that a refusal is not remembered. Blocking; thread-safe.
 */
@Component
public final class LastingCommits {
    private static final Statements SQL = new Statements(LastingCommits.class);
    private static final String PREFIX = "world/";
    private static final Duration FRESH = Commits.KEY_LIFETIME.dividedBy(2);
    private static final Duration DEADLINE = Duration.ofSeconds(30);
    private static final int TRIES = 3;

    private record Known(String request, boolean fresh) {}

    private final JdbcClient jdbc;
    private final Economy economy;
    private final RealmRecords records;
    private final Archive archive;
    private final Clock clock;

    LastingCommits(JdbcClient jdbc, Economy economy, RealmRecords records, Archive archive, Clock clock) {
        this.jdbc = jdbc;
        this.economy = economy;
        this.records = records;
        this.archive = archive;
        this.clock = clock;
    }

    /**
     * Returns true if it has applied now, and false if it had before. After a 503 it may have applied: call again.
     *
     * @param request what is asked; a 409 if the name has been used for something else
     * @param plan loads the characters and makes the commit, perhaps several times; it may throw a {@link Problem}
     */
    public boolean apply(int realm, String name, String request, Supplier<Commit.Builder> plan) {
        // Taken before the ledger is asked, so that no stall here can outlast Redis's memory of the source.
        long deadline = clock.millis() + DEADLINE.toMillis();
        jdbc.sql(SQL.get("record")).params(PREFIX + name, request).update();
        Known known = jdbc.sql(SQL.get("find"))
                .params(FRESH.toSeconds(), PREFIX + name)
                .query(Known.class)
                .single();
        if (!known.request().equals(request)) {
            throw new Problem(HttpStatus.CONFLICT, "key_reused", "This Idempotency-Key was used for another request.");
        }
        if (archived(name).isPresent()
                || (!known.fresh() && awaitLedger(realm, name).isPresent())) {
            return false;
        }
        for (int attempt = 1; ; attempt++) {
            Commit.Builder commit;
            try {
                commit = plan.get();
            } catch (Problem refusal) {
                // What it would take may be gone because it has just taken it.
                if (refusal.status() == HttpStatus.CONFLICT
                        && awaitLedger(realm, name).isPresent()) {
                    return false;
                }
                throw refusal;
            }
            commit.setKey(PREFIX + UUID.randomUUID()).setSource(PREFIX + name).setDeadline(deadline);
            CommitResult result = economy.move(
                            Lease.newBuilder().setRealm(realm).build(), commit.build())
                    .join();
            if (result.getCode().equals("already_paid")) {
                return false;
            }
            // A character that was evicted just now is loaded again by the plan.
            if (!result.getCode().equals("not_loaded") || attempt == TRIES) {
                demandApplied(result);
                return true;
            }
        }
    }

    /** The legs of the commit with this name, once the ledger has it. */
    public Optional<List<Leg>> archived(String name) {
        List<Leg> rows = jdbc.sql(SQL.get("legs"))
                .param(PREFIX + name)
                .query((row, index) -> Leg.newBuilder()
                        .setHolder(row.getLong("holder"))
                        .setAsset(Objects.toString(row.getString("asset"), ""))
                        .setAmount(row.getLong("amount"))
                        .build())
                .list();
        return rows.isEmpty()
                ? Optional.empty()
                : Optional.of(rows.stream().filter(leg -> leg.getAmount() != 0).toList());
    }

    /** The same from a ledger that has all commits so far, since only that can say that one never happened. */
    public Optional<List<Leg>> awaitLedger(int realm, String name) {
        RealmStatus status = records.status(realm);
        if (status.paused() || !archive.awaitArchived(realm, Position.of(status))) {
            throw Roster.unavailable("The ledger is behind. Send the same request again.");
        }
        return archived(name);
    }

    static void demandApplied(CommitResult result) {
        switch (result.getStatus()) {
            case APPLIED, REPEATED -> {}
            case REFUSED -> throw new Problem(HttpStatus.CONFLICT, result.getCode(), result.getDetail());
            default -> throw Roster.unavailable(result.getDetail() + " Send the same request again.");
        }
    }
}
