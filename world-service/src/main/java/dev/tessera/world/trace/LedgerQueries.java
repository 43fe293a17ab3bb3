package dev.tessera.world.trace;

import dev.tessera.node.http.Problem;
import dev.tessera.world.players.Roster;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javax.sql.DataSource;
import org.springframework.dao.QueryTimeoutException;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Runs questions whose cost grows with the ledger, so few and so briefly that the archive keeps its connections. Thread-safe. */
@Component
final class LedgerQueries {
    private static final int AT_ONCE = 2;
    private static final int LIMIT_SECONDS = 15;

    private final Semaphore turns = new Semaphore(AT_ONCE, true);
    private final JdbcClient jdbc;

    LedgerQueries(DataSource database) {
        JdbcTemplate template = new JdbcTemplate(database);
        template.setQueryTimeout(LIMIT_SECONDS);
        jdbc = JdbcClient.create(template);
    }

    <T> T run(Function<JdbcClient, T> query) {
        try {
            if (!turns.tryAcquire(LIMIT_SECONDS, TimeUnit.SECONDS)) {
                throw Roster.unavailable("The ledger is busy with other questions.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Roster.unavailable("World is stopping.");
        }
        try {
            return query.apply(jdbc);
        } catch (QueryTimeoutException e) {
            throw new Problem(
                    HttpStatus.SERVICE_UNAVAILABLE,
                    "too_slow",
                    "The ledger took more than " + LIMIT_SECONDS + " s. Ask about less, or a shorter time.");
        } finally {
            turns.release();
        }
    }
}
