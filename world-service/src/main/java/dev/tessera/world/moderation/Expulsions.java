package dev.tessera.world.moderation;

import dev.tessera.node.sql.Statements;
import dev.tessera.protocol.moderation.AccountFile;
import dev.tessera.protocol.play.Goodbye;
import dev.tessera.store.leader.Term;
import dev.tessera.store.session.Dismissals;
import dev.tessera.store.session.Sessions;
import dev.tessera.world.leader.Duty;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Sends characters away and voids their resume tokens, by way of Redis. An order waits in PostgreSQL until Redis has it,
 * so that a ban during an outage is not undone by a resume after it. Blocking; thread-safe.
 */
@Component
final class Expulsions implements Duty {
    private static final Logger LOG = LoggerFactory.getLogger(Expulsions.class);
    private static final Statements SQL = new Statements(Expulsions.class);

    /** @param newName empty unless the character is renamed */
    record Order(int realm, long character, String code, String detail, String newName) {
        static List<Order> forAll(AccountFile account, String code, String detail) {
            return account.getCharactersList().stream()
                    .map(character -> new Order(character.getRealm(), character.getId(), code, detail, ""))
                    .toList();
        }
    }

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final Sessions sessions;
    private final Dismissals dismissals;

    Expulsions(JdbcClient jdbc, TransactionTemplate transactions, Sessions sessions, Dismissals dismissals) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.sessions = sessions;
        this.dismissals = dismissals;
    }

    /** Returns false if Redis is away, and the orders wait for it. */
    boolean expel(List<Order> orders) {
        transactions.executeWithoutResult(transaction -> orders.forEach(
                order -> jdbc.sql(SQL.get("add")).paramSource(order).update()));
        try {
            deliverAll();
            return true;
        } catch (CompletionException e) {
            LOG.warn("Sending a player away waits for Redis: {}", e.getMessage());
            return false;
        }
    }

    @Override
    public void round(Term term) {
        deliverAll();
    }

    @Override
    public Duration interval() {
        return Duration.ofMillis(500);
    }

    private void deliverAll() {
        boolean more = true;
        while (more) {
            more = transactions.execute(transaction -> deliverOldest());
        }
    }

    /** The rows' locks make replicas take turns, so two renames arrive in order. */
    private boolean deliverOldest() {
        List<Order> orders = jdbc.sql(SQL.get("take-oldest")).query(Order.class).list();
        for (Order order : orders) {
            if (!order.newName().isEmpty()) {
                sessions.rename(order.realm(), order.character(), order.newName())
                        .join();
            }
            sessions.end(order.realm(), order.character()).join();
            Goodbye goodbye = Goodbye.newBuilder()
                    .setCode(order.code())
                    .setDetail(order.detail())
                    .build();
            dismissals.add(order.character(), goodbye).join();
        }
        return !orders.isEmpty();
    }
}
