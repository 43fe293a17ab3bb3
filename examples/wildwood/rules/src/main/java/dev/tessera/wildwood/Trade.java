package dev.tessera.wildwood;

import dev.tessera.game.EntityId;
import dev.tessera.game.Rules;
import dev.tessera.game.Self;

/** Spending gold: on the vendor's potions, or as a gift. */
final class Trade {
    record Buy(EntityId vendor, int count) {}

    record Give(EntityId to, long gold) {}

    private static final long POTION_PRICE = 5;

    private Trade() {}

    static void define(Rules rules) {
        rules.kind("vendor").spawnsAt("stall");
        rules.player().onRequest(Buy.class, Trade::buy).onRequest(Give.class, Trade::give);
    }

    private static void buy(Self me, Buy buy) {
        me.requireNear(buy.vendor(), "vendor", 4);
        me.commit("buy")
                .take(me.id(), Wildwood.GOLD, POTION_PRICE * buy.count())
                .give(me.id(), Wildwood.POTION, buy.count());
    }

    private static void give(Self me, Give give) {
        me.require(!give.to().equals(me.id()), "yourself", "You cannot give to yourself.");
        me.requireNear(give.to(), "player", 10);
        me.commit("give").take(me.id(), Wildwood.GOLD, give.gold()).give(give.to(), Wildwood.GOLD, give.gold());
    }
}
