package dev.tessera.protocol.goods;

import dev.tessera.protocol.catalogue.Catalogue;
import dev.tessera.protocol.state.Holder;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A character's assets as players and game masters are shown them.
 *
 * @param balances declared currencies are listed even at zero
 * @param items the stacks in the bag
 */
public record Wallet(
        Map<String, Long> balances,
        Map<String, Long> items,
        List<Unique.View> uniques,
        Map<String, Container> containers) {
    /** While a character has this record, commits take nothing from it unless they say so. Its content is free. */
    public static final String FROZEN = "tessera.frozen";

    /** @param capacity 0 for a container that the game no longer has */
    public record Container(long capacity, long used, Map<String, Long> items) {}

    public static Wallet of(Holder holder, Catalogue catalogue) {
        Map<String, Long> balances = new TreeMap<>();
        catalogue.getCurrenciesList().forEach(currency -> balances.put(currency, 0L));
        Map<String, Map<String, Long>> stacks = new TreeMap<>();
        catalogue.getContainersMap().keySet().forEach(name -> stacks.put(name, new TreeMap<>()));
        holder.getAssetsMap().forEach((asset, amount) -> {
            Slot slot = Slot.of(asset);
            if (slot.equals(Slot.inBag(slot.type())) && !catalogue.containsItems(slot.type())) {
                balances.put(asset, amount);
                return;
            }
            Map<String, Long> container = stacks.computeIfAbsent(slot.container(), name -> new TreeMap<>());
            if (!slot.isUnique()) {
                container.put(slot.type(), amount);
            }
        });
        Map<String, Long> used = slotsUsed(holder.getAssetsMap(), catalogue);
        Map<String, Container> containers = new TreeMap<>();
        stacks.forEach((name, items) -> containers.put(
                name, new Container(catalogue.getContainersOrDefault(name, 0), used.getOrDefault(name, 0L), items)));
        return new Wallet(
                balances,
                stacks.getOrDefault(Slot.BAG, Map.of()),
                Unique.heldBy(holder).stream().map(Unique::view).toList(),
                containers);
    }

    /** By container. */
    public static Map<String, Long> slotsUsed(Map<String, Long> assets, Catalogue catalogue) {
        Map<String, Long> used = new TreeMap<>();
        assets.forEach((asset, amount) -> {
            Slot slot = Slot.of(asset);
            if (catalogue.containsItems(slot.type())) {
                long stack = catalogue.getItemsOrThrow(slot.type()).getStack();
                used.merge(slot.container(), (amount + stack - 1) / stack, Long::sum);
            }
        });
        return used;
    }
}
