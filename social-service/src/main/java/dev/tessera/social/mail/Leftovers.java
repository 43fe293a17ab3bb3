package dev.tessera.social.mail;

import dev.tessera.protocol.goods.Goods;
import dev.tessera.protocol.goods.GoodsArguments;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.Deed;
import dev.tessera.social.Refusal;
import dev.tessera.social.Sql;
import dev.tessera.social.Sweep;
import dev.tessera.social.players.Player;
import dev.tessera.social.stock.Stock;
import java.time.Duration;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Mails whatever is in an escrow whose letter or guild is gone. One that was seen empty is looked at again an hour later:
 * if Redis has lost the commit that emptied it, the goods are back. Thread-safe.
 */
@Component
public final class Leftovers {
    public static final String BANK = Letters.PLATFORM + "guild_bank";
    static final String LETTER = Letters.PLATFORM + "recovered";

    private static final Logger log = LoggerFactory.getLogger(Leftovers.class);
    private static final Duration SECOND_LOOK = Duration.ofHours(1);

    private record Escrow(long id, int realm, long player, String textKey, boolean seenEmpty) {}

    private final Sql sql;
    private final Stock stock;
    private final TransactionTemplate transactions;

    Leftovers(JdbcClient jdbc, Stock stock, TransactionTemplate transactions) {
        this.sql = new Sql(jdbc, Leftovers.class);
        this.stock = stock;
        this.transactions = transactions;
    }

    /** In the transaction that removes the last reference to the escrow. */
    public void add(long escrow, Player heir, String textKey, boolean seenEmpty) {
        heir.in(sql.named("add"))
                .param("id", escrow)
                .param("key", textKey)
                .param("seenEmpty", seenEmpty)
                .param("seconds", seenEmpty ? SECOND_LOOK.toSeconds() : 0)
                .update();
    }

    @Sweep
    void mailAll() {
        boolean more = true;
        while (more) {
            more = transactions.execute(transaction -> {
                List<Escrow> due = sql.named("take").query(Escrow.class).list();
                due.forEach(this::settle);
                return !due.isEmpty();
            });
        }
    }

    private void settle(Escrow escrow) {
        try {
            if (mail(escrow) || !escrow.seenEmpty()) {
                add(escrow.id(), new Player(escrow.realm(), escrow.player(), ""), escrow.textKey(), true);
            }
        } catch (Refusal refusal) {
            refusal.throwIfPassing();
            log.error("Escrow {} cannot be emptied, and is left as it is: {}", escrow.id(), refusal.describe());
        }
    }

    /** Returns whether there was anything. The letters follow from the commits' deeds. */
    private boolean mail(Escrow escrow) {
        int realm = escrow.realm();
        Goods part = Goods.heldBy(stock.holder(realm, escrow.id())).first(GoodsArguments.MAX_ENTRIES);
        if (part.entries() == 0) {
            return false;
        }
        long letter = stock.newId(realm);
        Commit.Builder commit = Commit.newBuilder().setKey("forward/" + letter).setReason("mail-forward");
        part.take(commit, escrow.id());
        part.give(commit, letter);
        commit.addDeedsBuilder()
                .setMail(Deed.Mail.newBuilder()
                        .setId(letter)
                        .setTo(escrow.player())
                        .setKey(escrow.textKey())
                        .setGoods(stock.json(realm, part)));
        stock.apply(realm, commit);
        mail(escrow);
        return true;
    }
}
