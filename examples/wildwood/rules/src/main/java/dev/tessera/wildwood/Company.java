package dev.tessera.wildwood;

import dev.tessera.game.EntityId;
import dev.tessera.game.Rules;
import dev.tessera.game.Self;
import dev.tessera.game.Social;

/** What heroes do together. */
final class Company {
    record Give(EntityId to, long gold) {}

    /** Takes the party into a cavern of its own. */
    record Delve() {}

    private static final long GUILD_FEE = 10;

    private Company() {}

    static void define(Rules rules) {
        rules.player()
                .has(Social.InGuild.NONE)
                .onRequest(Give.class, Company::give)
                .onRequest(Delve.class, (me, delve) -> me.enterInstanceWithParty("cavern", "entrance"))
                .before(
                        Social.FoundGuild.class,
                        (me, found) -> me.commit("guild-fee").take(me.id(), Wildwood.GOLD, GUILD_FEE));
    }

    private static void give(Self me, Give give) {
        if (give.gold() < 0) {
            me.flag("negative-gift", "Tried to give " + give.gold() + " gold, which the game's page never asks.");
        }
        me.require(!give.to().equals(me.id()), "yourself", "You cannot give to yourself.");
        me.requireNear(give.to(), "player", 10);
        me.commit("give").take(me.id(), Wildwood.GOLD, give.gold()).give(give.to(), Wildwood.GOLD, give.gold());
    }
}
