package dev.tessera.social.mail;

import dev.tessera.protocol.goods.Goods;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.Holder;
import dev.tessera.social.Refusal;
import dev.tessera.social.Sweep;
import dev.tessera.social.players.Player;
import dev.tessera.social.players.PlayerWatcher;
import dev.tessera.social.players.Players;
import dev.tessera.social.stock.Stock;
import java.util.List;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Deals with letters that have expired, or whose recipient has gone, so that no goods are left without one. Thread-safe. */
@Component
final class DeadLetters implements PlayerWatcher {
    private static final Logger log = LoggerFactory.getLogger(DeadLetters.class);

    private final Letters letters;
    private final Players players;
    private final Stock stock;
    private final TransactionTemplate transactions;

    DeadLetters(Letters letters, Players players, Stock stock, TransactionTemplate transactions) {
        this.letters = letters;
        this.players = players;
        this.stock = stock;
        this.transactions = transactions;
    }

    @Override
    public void deleted(Player player) {
        all(player).stream()
                .filter(Letter::canGoBack)
                .forEach(letter -> withEscrow(letter, escrow -> {
                    if (escrow.getAssetsCount() > 0) {
                        letters.sendBack(letter);
                    }
                }));
    }

    @Override
    public void purged(Player player) {
        all(player).forEach(letter -> withEscrow(letter, escrow -> destroy(letter, escrow)));
        letters.forgetSender(player);
    }

    @Sweep
    void expireAll() {
        for (List<Letter> due = letters.expired(); !due.isEmpty(); due = letters.expired()) {
            due.forEach(letter -> transactions.executeWithoutResult(transaction -> {
                boolean purged = players.lockAny(letter.addressee()).purged();
                letters.find(letter.id())
                        .filter(now -> now.expiresAt().equals(letter.expiresAt()))
                        .ifPresent(same -> expire(same, purged));
            }));
        }
    }

    private void expire(Letter letter, boolean recipientIsPurged) {
        withEscrow(letter, escrow -> {
            if (escrow.getAssetsCount() > 0 && letter.canGoBack()) {
                letters.sendBack(letter);
            } else if (escrow.getAssetsCount() > 0 && letter.kept() && !recipientIsPurged) {
                letters.prolong(letter);
            } else {
                destroy(letter, escrow);
            }
        });
    }

    /** One damaged escrow must hold up neither the sweep nor the events behind it. */
    private void withEscrow(Letter letter, Consumer<Holder> step) {
        try {
            step.accept(stock.holder(letter.realm(), letter.id()));
        } catch (Refusal refusal) {
            refusal.throwIfPassing();
            log.error("Letter {} is left as it is: {}", letter.id(), refusal.describe());
            letters.prolong(letter);
        }
    }

    private void destroy(Letter letter, Holder escrow) {
        if (escrow.getAssetsCount() > 0) {
            Commit.Builder commit =
                    Commit.newBuilder().setKey("mail-expired/" + letter.id()).setReason("mail-expired");
            Goods.heldBy(escrow).take(commit, letter.id());
            stock.apply(letter.realm(), commit);
        }
        letters.delete(letter);
    }

    private List<Letter> all(Player recipient) {
        return letters.of(recipient, Long.MAX_VALUE, Integer.MAX_VALUE);
    }
}
