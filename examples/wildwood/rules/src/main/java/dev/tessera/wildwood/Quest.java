package dev.tessera.wildwood;

import dev.tessera.game.Audience;
import dev.tessera.game.Durable;
import dev.tessera.game.EntityId;
import dev.tessera.game.Rules;
import dev.tessera.game.Self;
import dev.tessera.game.Social;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Map;

/** The vendor's errand: slay three wolves, once. Each kill also counts for the week's hunters. */
final class Quest {
    enum Stage {
        OFFERED,
        TAKEN,
        DONE
    }

    @Durable(Audience.OWNER)
    record WolfQuest(Stage stage, int slain, int needed) {}

    record TakeQuest(EntityId vendor) {}

    record FinishQuest(EntityId vendor) {}

    /** From the commit that scored a kill, so it comes once. */
    record Slew(String kind) {}

    record Thanks(int wolves) {}

    static final String HUNTERS = "hunters";

    private static final String MEDAL = "medal";
    private static final int WOLVES = 3;
    private static final long REWARD = 25;

    private Quest() {}

    static void define(Rules rules) {
        rules.item(MEDAL).bound();
        rules.leaderboard(HUNTERS).sums().resets(ChronoUnit.WEEKS, ZoneOffset.UTC);
        rules.player()
                .has(new WolfQuest(Stage.OFFERED, 0, WOLVES))
                .onRequest(TakeQuest.class, Quest::take)
                .onRequest(FinishQuest.class, Quest::finish)
                .on(Slew.class, Quest::count)
                .on(Social.Placed.class, (me, placed) -> {
                    me.require(placed.board().equals(HUNTERS) && placed.rank() <= 3, "no_prize");
                    me.commit("prize")
                            .mail(me.id(), "wildwood.prize", placed, Map.of(Wildwood.GOLD, 60L / placed.rank()));
                });
    }

    private static void take(Self me, TakeQuest take) {
        Shop.requireVendor(me, take.vendor());
        me.require(me.get(WolfQuest.class).stage() == Stage.OFFERED, "already_taken", "You have had that errand.");
        me.commit("quest").set(new WolfQuest(Stage.TAKEN, 0, WOLVES));
    }

    private static void count(Self me, Slew slew) {
        WolfQuest quest = me.get(WolfQuest.class);
        if (slew.kind().equals("wolf") && quest.stage() == Stage.TAKEN && quest.slain() < quest.needed()) {
            // Of two kills in one tick, the second finds the record changed, and is counted again.
            me.commit("quest")
                    .set(new WolfQuest(Stage.TAKEN, quest.slain() + 1, quest.needed()))
                    .orElse(slew);
        }
    }

    private static void finish(Self me, FinishQuest finish) {
        Shop.requireVendor(me, finish.vendor());
        WolfQuest quest = me.get(WolfQuest.class);
        me.require(
                quest.stage() == Stage.TAKEN && quest.slain() >= quest.needed(),
                "not_finished",
                "There is no finished errand to report.");
        me.commit("quest")
                .set(new WolfQuest(Stage.DONE, quest.slain(), quest.needed()))
                .mail(me.id(), "wildwood.thanks", new Thanks(quest.slain()), Map.of(Wildwood.GOLD, REWARD, MEDAL, 1L));
    }
}
