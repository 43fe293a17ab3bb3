package dev.tessera.simulation.trade;

import dev.tessera.game.Entity;
import dev.tessera.game.EntityId;
import dev.tessera.game.Social;
import dev.tessera.protocol.goods.Goods;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * A trade, of which each of the two players holds the same copy as a durable record. Each step replaces both copies in
 * one commit, and only if both are as the cell last saw them.
 *
 * @param revision rises with each offer
 */
public record Trade(Side inviter, Side invitee, boolean accepted, long revision, long expiresAt) {
    /** @param fee what the game takes from this player if the exchange is made */
    public record Side(long id, String name, Goods goods, boolean confirmed, Map<String, Long> fee) {
        Side unconfirmed(Goods offered) {
            return new Side(id, name, offered, false, Map.of());
        }
    }

    private static final long INVITATION_MILLIS = 30_000;
    private static final long IDLE_MILLIS = 120_000;

    public static Trade invite(Entity from, Entity to, long nowMillis) {
        return new Trade(side(from), side(to), false, 0, nowMillis + INVITATION_MILLIS);
    }

    public Side sideOf(long player) {
        return player == inviter.id() ? inviter : invitee;
    }

    public Side partnerOf(long player) {
        return player == inviter.id() ? invitee : inviter;
    }

    public List<Side> sides() {
        return List.of(inviter, invitee);
    }

    public Trade accept(long nowMillis) {
        return new Trade(inviter, invitee, true, revision, nowMillis + IDLE_MILLIS);
    }

    public Trade offer(long player, Goods goods, long nowMillis) {
        return next(side -> side.unconfirmed(side.id() == player ? goods : side.goods()), revision + 1, nowMillis);
    }

    public Trade confirm(long player, Map<String, Long> fee, long nowMillis) {
        return next(
                side -> side.id() == player ? new Side(player, side.name(), side.goods(), true, fee) : side,
                revision,
                nowMillis);
    }

    /** As a game is shown it. */
    public Social.Trade actionOf(long player) {
        Side partner = partnerOf(player);
        return new Social.Trade(
                new EntityId(partner.id()), counts(sideOf(player).goods()), counts(partner.goods()));
    }

    private Trade next(UnaryOperator<Side> change, long nextRevision, long nowMillis) {
        return new Trade(change.apply(inviter), change.apply(invitee), true, nextRevision, nowMillis + IDLE_MILLIS);
    }

    private static Side side(Entity player) {
        return new Side(player.id().value(), player.name(), Goods.NONE, false, Map.of());
    }

    private static Map<String, Long> counts(Goods goods) {
        Map<String, Long> counts = new TreeMap<>(goods.amounts());
        goods.uniques().forEach(item -> counts.merge(item.slot().type(), 1L, Long::sum));
        return counts;
    }
}
