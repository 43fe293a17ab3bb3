package dev.tessera.simulation.commit;

import dev.tessera.protocol.Amounts;
import dev.tessera.protocol.goods.Unique;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.PendingCommit;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.entity.Real;
import dev.tessera.simulation.trade.Trade;
import dev.tessera.simulation.trade.TradeBook;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** Ends what has run out in a player's durable state: unique items, and its trade. */
public record Expiries(CellContext cell, PendingCommits commits) {
    private static final long RETRY_MILLIS = 1000;

    public void endDue(Real player) {
        long now = cell.nowMillis();
        if (now < player.nextExpiryMillis || !player.pendingCommits.isEmpty() || cell.storeUnavailable) {
            return;
        }
        List<Unique> items = Unique.heldBy(player.holder);
        TradeBook book = new TradeBook(cell, player.holder);
        Optional<Trade> trade = book.stored();
        player.nextExpiryMillis = LongStream.concat(
                        items.stream().mapToLong(item -> item.view().expiresAt()),
                        trade.stream().mapToLong(Trade::expiresAt))
                .filter(millis -> millis != 0)
                .min()
                .orElse(Long.MAX_VALUE);
        if (player.nextExpiryMillis <= now) {
            player.nextExpiryMillis = now + RETRY_MILLIS;
            Commit.Builder commit = commits.begin("expired").setIgnoresFreeze(true);
            items.stream()
                    .filter(item -> item.hasExpired(now))
                    .limit(Amounts.MAX_LEGS)
                    .forEach(item -> item.take(commit, player.id));
            trade.filter(it -> it.expiresAt() <= now).ifPresent(it -> book.expire(commit, it));
            commits.submit(player, PendingCommit.newBuilder().setCommit(commit).build());
        }
    }
}
