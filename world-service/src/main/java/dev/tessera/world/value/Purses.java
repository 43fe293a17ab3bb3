package dev.tessera.world.value;

import dev.tessera.protocol.Amounts;
import dev.tessera.protocol.catalogue.Catalogue;
import dev.tessera.protocol.goods.Goods;
import dev.tessera.protocol.goods.Slot;
import dev.tessera.protocol.goods.Unique;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.Holder;
import dev.tessera.store.catalogue.Catalogues;
import dev.tessera.store.catalogue.ThingIds;
import dev.tessera.store.holder.HolderCache;
import dev.tessera.world.players.Roster;
import java.time.Clock;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.stereotype.Component;

/** Reads what characters hold, online or not, and plans commits that give and take. Blocking; thread-safe. */
@Component
public record Purses(Roster roster, HolderCache holders, Catalogues catalogues, ThingIds thingIds, Clock clock) {
    /** @param lacking by type, or by {@code #id} for a unique item, what the holder did not have */
    public record Taking(Commit.Builder commit, Map<String, Long> lacking) {}

    /** As Redis has it now. */
    public Holder of(long character) {
        Holder holder =
                holders.reload(roster.find(character).realm(), character).join();
        if (!holder.getDamage().isEmpty()) {
            throw Roster.damaged(holder.getDamage());
        }
        return holder;
    }

    public Catalogue catalogue(int realm) {
        return catalogues
                .of(realm)
                .orElseThrow(() -> Roster.unavailable("No zone has told yet which assets realm " + realm + " has."));
    }

    /** A unique type stands for that many new items. */
    public Commit.Builder giving(long character, Map<String, Long> assets) {
        int realm = roster.find(character).realm();
        Catalogue catalogue = catalogue(realm);
        Assets.demandCreatable(assets, catalogue, Amounts.MAX_LEGS);
        Commit.Builder commit = Commit.newBuilder();
        Goods.create(assets, catalogue, () -> thingIds.next(realm), clock.millis())
                .give(commit, character);
        return commit;
    }

    /** As much as is there, from the bag first and then from any container, frozen or not. */
    public static Taking taking(Holder holder, Map<String, Long> amounts, Collection<Long> uniques) {
        Commit.Builder commit = Commit.newBuilder().setIgnoresFreeze(true);
        Map<String, Long> lacking = new TreeMap<>(amounts);
        for (long id : uniques) {
            Unique.find(holder, id)
                    .ifPresentOrElse(item -> item.take(commit, holder.getId()), () -> lacking.put("#" + id, 1L));
        }
        new TreeMap<>(holder.getAssetsMap()).forEach((asset, held) -> {
            Slot slot = Slot.of(asset);
            long taken = slot.isUnique() ? 0 : Math.min(held, lacking.getOrDefault(slot.type(), 0L));
            if (taken > 0 && commit.getLegsCount() < Amounts.MAX_LEGS) {
                commit.addLegs(slot.leg(holder.getId(), -taken));
                lacking.merge(slot.type(), -taken, Long::sum);
            }
        });
        lacking.values().removeIf(amount -> amount == 0);
        return new Taking(commit, lacking);
    }
}
