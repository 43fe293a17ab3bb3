package dev.tessera.social.requests;

import com.google.protobuf.InvalidProtocolBufferException;
import dev.tessera.protocol.Replies;
import dev.tessera.protocol.play.Reply;
import dev.tessera.social.Sql;
import dev.tessera.social.Sweep;
import dev.tessera.social.players.Player;
import dev.tessera.social.players.PlayerWatcher;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The latest replies of each session, by which repeats are recognised. The oldest drops out first. Thread-safe. */
@Component
final class ReplyWindow implements PlayerWatcher {
    private static final int SIZE = 128;

    private final Sql sql;
    private final TransactionTemplate transactions;
    private final Counter repeats;
    private final Counter tooOld;

    ReplyWindow(JdbcClient jdbc, TransactionTemplate transactions, MeterRegistry meters) {
        this.sql = new Sql(jdbc, ReplyWindow.class);
        this.transactions = transactions;
        repeats = meters.counter("tessera.social.requests.repeated");
        tooOld = meters.counter("tessera.social.requests.too.old");
    }

    /** The request's first reply. If it has none yet, the effect makes it, in the transaction that stores it. */
    Reply once(long player, long session, long id, Supplier<Reply> effect) {
        Map<String, Long> request = Map.of("player", player, "session", session, "request", id);
        if (id < 1) {
            return Replies.refusal(id, "bad_arguments", "A request's id counts up from 1.");
        }
        return transactions.execute(transaction -> {
            long forgotten = about(request, "lock").query(Long.class).single();
            Optional<Reply> first = about(request, "find")
                    .query((row, number) -> parse(row.getBytes("reply")))
                    .optional();
            if (first.isPresent()) {
                repeats.increment();
                return first.get();
            }
            if (id <= forgotten) {
                tooOld.increment();
                return Replies.refusal(
                        id,
                        "request_expired",
                        "This id is older than the last " + SIZE + " requests, so it may be a repeat.");
            }
            Reply reply = effect.get();
            about(request, "store").param("reply", reply.toByteArray()).update();
            about(request, "trim").param("size", SIZE).update();
            return reply;
        });
    }

    /** Replies quote what the player wrote. */
    @Override
    public void purged(Player player) {
        player.in(sql.named("purge")).update();
    }

    @Sweep
    void forgetIdleSessions() {
        sql.named("sweep").update();
    }

    private JdbcClient.StatementSpec about(Map<String, Long> request, String statement) {
        return sql.named(statement).params(request);
    }

    private static Reply parse(byte[] stored) {
        try {
            return Reply.parseFrom(stored);
        } catch (InvalidProtocolBufferException e) {
            throw new IllegalStateException("A row of replies is damaged", e);
        }
    }
}
