package dev.tessera.simulation.handler;

import com.google.protobuf.ByteString;
import dev.tessera.game.Entity;
import dev.tessera.game.EntityId;
import dev.tessera.game.Social;
import dev.tessera.protocol.catalogue.Catalogue;
import dev.tessera.protocol.goods.Goods;
import dev.tessera.protocol.goods.GoodsArguments;
import dev.tessera.protocol.state.Commit;
import dev.tessera.simulation.rules.Handler;
import dev.tessera.simulation.rules.KindRules;
import dev.tessera.simulation.trade.Trade;
import dev.tessera.simulation.trade.TradeBook;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;

/** The steps of a trade. Each is a handler of the platform's own, within which the game's check runs. */
final class TradeRequests {
    record Open(EntityId partner) {}

    record Confirm(long revision) {}

    record Nothing() {}

    static final Map<String, Handler<?>> HANDLERS = Map.ofEntries(
            step("trade.open", Open.class, TradeRequests::open),
            step("trade.accept", Nothing.class, (trade, none) -> trade.accept()),
            step("trade.offer", GoodsArguments.class, TradeRequests::offer),
            step("trade.confirm", Confirm.class, TradeRequests::confirm),
            step("trade.cancel", Nothing.class, (trade, none) -> trade.cancel()));

    private final Turn me;
    private final long id;
    private final long nowMillis;
    private final TradeBook book;

    private TradeRequests(Turn me) {
        this.me = me;
        this.id = me.entity.id;
        this.nowMillis = me.cell.nowMillis();
        this.book = new TradeBook(me.cell, me.entity.holder);
    }

    private static <A extends Record> Map.Entry<String, Handler<?>> step(
            String name, Class<A> arguments, BiFunction<TradeRequests, A, ByteString> step) {
        return Map.entry(name, new Handler<>(name, arguments, (self, bound) -> {
            Turn turn = (Turn) self;
            turn.result = step.apply(new TradeRequests(turn), bound);
        }));
    }

    private ByteString open(Open open) {
        me.require(open.partner().value() != id, "yourself", "You cannot trade with yourself.");
        me.require(book.current().isEmpty(), "busy", "You are trading already.");
        Entity partner = inSight(open.partner().value());
        return book.open(opening(partner), Trade.invite(me, partner, nowMillis));
    }

    private ByteString accept() {
        Trade trade = trade();
        me.require(!trade.accepted() && trade.invitee().id() == id, "not_open", "There is no invitation to accept.");
        return book.replace(opening(inSight(trade.inviter().id())), trade.accept(nowMillis));
    }

    private ByteString offer(GoodsArguments order) {
        Trade trade = openTrade();
        Catalogue catalogue = me.cell.rules.catalogue();
        Goods goods = order.pickFrom(me.entity.holder, catalogue).requireTradable(catalogue, nowMillis);
        return book.replace(commit("trade-step"), trade.offer(id, goods, nowMillis));
    }

    private ByteString confirm(Confirm confirm) {
        Trade trade = openTrade();
        me.require(confirm.revision() == trade.revision(), "offer_changed", "An offer has changed: look again.");
        inSight(trade.partnerOf(id).id());
        Map<String, Long> fee = new TreeMap<>();
        me.check(trade.actionOf(id))
                .getLegsList()
                .forEach(leg -> fee.merge(leg.getAsset(), -leg.getAmount(), Long::sum));
        Trade confirmed = trade.confirm(id, fee, nowMillis);
        return trade.partnerOf(id).confirmed()
                ? book.exchange(commit("trade"), confirmed)
                : book.replace(commit("trade-step"), confirmed);
    }

    private ByteString cancel() {
        return book.cancel(commit("trade-step"), trade());
    }

    private Commit.Builder opening(Entity partner) {
        Social.OpenTrade action = new Social.OpenTrade(partner.id());
        Commit fee = me.check(action);
        Commit.Builder commit =
                commit(fee.getLegsCount() == 0 ? "trade-step" : fee.getReason()).addAllLegs(fee.getLegsList());
        me.cell
                .rules
                .reaction(action)
                .ifPresent(message -> commit.addNoticesBuilder().setHolder(id).setMessage(message));
        return commit;
    }

    private Commit.Builder commit(String reason) {
        return me.commit(reason).builder();
    }

    private Entity inSight(long partner) {
        return me.requireNear(new EntityId(partner), KindRules.PLAYER, Double.MAX_VALUE);
    }

    private Trade trade() {
        return book.current().orElseThrow(() -> new Refusal("no_trade", "You are not trading."));
    }

    private Trade openTrade() {
        Trade trade = trade();
        me.require(trade.accepted(), "not_open", "The invitation has not been accepted.");
        return trade;
    }
}
