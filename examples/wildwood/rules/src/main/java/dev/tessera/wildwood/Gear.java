package dev.tessera.wildwood;

import dev.tessera.game.Commit;
import dev.tessera.game.EntityId;
import dev.tessera.game.Item;
import dev.tessera.game.Rules;
import dev.tessera.game.Self;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** What a hero wears: one of each sort, and two in all. Wearing something binds it. */
final class Gear {
    record Bonus(int damage, int armour) {}

    record Equip(EntityId item) {}

    record Unequip(EntityId item) {}

    static final String SWORD = "sword";
    static final String SHIELD = "shield";
    static final String CHARM = "charm";

    private static final String WORN = "worn";

    private Gear() {}

    static void define(Rules rules) {
        rules.container(WORN, 2);
        rules.item(SWORD).unique(new Bonus(5, 0));
        rules.item(SHIELD).unique(new Bonus(0, 2));
        rules.item(CHARM).unique(new Bonus(3, 1)).lasts(Duration.ofMinutes(10));
        rules.player()
                .onRequest(Equip.class, Gear::equip)
                .onRequest(Unequip.class, (me, off) -> me.commit("unequip").move(me.requireItem(off.item()), "bag"));
    }

    /** Two of a sort can be worn if both are put on in one tick, so only the first counts. */
    static int total(Self me, ToIntFunction<Bonus> part) {
        Set<String> sorts = new HashSet<>();
        return worn(me).filter(item -> sorts.add(item.type()))
                .map(item -> item.data(Bonus.class))
                .mapToInt(part)
                .sum();
    }

    private static void equip(Self me, Equip equip) {
        Item item = me.requireItem(equip.item());
        Commit commit = me.commit("equip");
        worn(me).filter(other -> other.type().equals(item.type())).forEach(other -> commit.move(other, "bag"));
        commit.move(item, WORN).bind(item);
    }

    private static Stream<Item> worn(Self me) {
        return me.items().stream().filter(item -> item.container().equals(WORN));
    }
}
