package dev.tessera.world.controls;

import com.google.protobuf.ByteString;
import dev.tessera.node.sql.Statements;
import dev.tessera.protocol.controls.AddressBan;
import dev.tessera.protocol.controls.Controls;
import dev.tessera.store.controls.ControlBoard;
import dev.tessera.store.leader.Term;
import dev.tessera.world.leader.Duty;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Keeps the controls in PostgreSQL, and a copy in Redis for the gateways. Whichever replica changes them writes the copy,
 * and the leader writes it again whenever Redis lacks it. Blocking; thread-safe.
 */
@Component
public final class ControlBook implements Duty {
    private static final Logger LOG = LoggerFactory.getLogger(ControlBook.class);
    private static final Statements SQL = new Statements(ControlBook.class);

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final ControlBoard board;
    private final Clock clock;
    private volatile Controls known = Controls.getDefaultInstance();

    ControlBook(JdbcClient jdbc, TransactionTemplate transactions, ControlBoard board, Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.board = board;
        this.clock = clock;
        stored();
    }

    /** As PostgreSQL has them. */
    public Controls stored() {
        return jdbc.sql(SQL.get("later-than"))
                .param(known.getVersion())
                .query(ControlBook::read)
                .optional()
                .map(this::remember)
                .orElseGet(() -> known);
    }

    /** As the gateways have them. This needs only Redis. */
    public Controls published() {
        ControlBoard.Reading reading = board.read(known).join();
        if (reading.isBehind()) {
            board.publish(reading.latest()).join();
        }
        return remember(reading.latest());
    }

    /** Returns false if Redis is away: the change is stored, and takes effect once it is back. */
    boolean change(Consumer<Controls.Builder> change) {
        Controls changed = remember(transactions.execute(transaction -> {
            Controls old = jdbc.sql(SQL.get("lock")).query(ControlBook::read).single();
            Controls.Builder next = old.toBuilder()
                    .clearAddressBans()
                    .addAllAddressBans(old.getAddressBansList().stream()
                            .filter(this::isInForce)
                            .toList());
            change.accept(next);
            // From the clock, so that versions go on rising after PostgreSQL is restored from a backup.
            next.setVersion(Math.max(old.getVersion() + 1, clock.millis()));
            jdbc.sql(SQL.get("write"))
                    .params(next.getVersion(), next.build().toByteArray())
                    .update();
            return next.build();
        }));
        try {
            board.publish(changed).join();
            return true;
        } catch (CompletionException e) {
            LOG.warn("A change of the controls waits for Redis: {}", e.getMessage());
            return false;
        }
    }

    boolean isInForce(AddressBan ban) {
        return ban.getUntil() == 0 || ban.getUntil() > clock.millis();
    }

    /** Redis first, so that it gets back what this replica knows even while PostgreSQL is away. */
    @Override
    public void round(Term term) {
        published();
        if (!stored().getAddressBansList().stream().allMatch(this::isInForce)) {
            change(withoutExpiredBans -> {});
        }
    }

    @Override
    public Duration interval() {
        return Duration.ofMillis(500);
    }

    private synchronized Controls remember(Controls seen) {
        if (seen.getVersion() > known.getVersion()) {
            known = seen;
        }
        return known;
    }

    private static Controls read(ResultSet row, int at) throws SQLException {
        return ControlBoard.parse(ByteString.copyFrom(row.getBytes("message")));
    }
}
