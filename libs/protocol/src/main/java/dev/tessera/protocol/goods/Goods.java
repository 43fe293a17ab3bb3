package dev.tessera.protocol.goods;

import dev.tessera.protocol.Amounts;
import dev.tessera.protocol.catalogue.Catalogue;
import dev.tessera.protocol.catalogue.ItemRule;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.Holder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/**
 * What changes hands in a trade, a letter, a bank or a grant. It leaves and enters bags.
 *
 * @param amounts currencies and stacks, by type
 */
public record Goods(SortedMap<String, Long> amounts, List<Unique> uniques) {
    /** As clients and game masters are shown them. */
    public record View(Map<String, Long> currencies, Map<String, Long> items, List<Unique.View> uniques) {}

    public static final Goods NONE = new Goods(Collections.emptySortedMap(), List.of());

    /** All in a holder's bag, which for an escrow is all that it has. */
    public static Goods heldBy(Holder holder) {
        SortedMap<String, Long> amounts = new TreeMap<>(holder.getAssetsMap());
        amounts.keySet().removeIf(asset -> !Amounts.isAsset(asset));
        return new Goods(
                amounts,
                Unique.heldBy(holder).stream()
                        .filter(item -> item.slot().container().equals(Slot.BAG))
                        .toList());
    }

    /**
     * New goods, in which a unique type stands for that many new items.
     *
     * @throws BadGoodsException for a name or an amount that cannot be, or more than one commit can move
     */
    public static Goods create(Map<String, Long> assets, Catalogue catalogue, LongSupplier newId, long nowMillis) {
        SortedMap<String, Long> amounts = new TreeMap<>();
        List<Unique> uniques = new ArrayList<>();
        new TreeMap<>(assets).forEach((type, amount) -> {
            GoodsArguments.requireName(type);
            GoodsArguments.requireAmount(amount >= 1 && amount <= Amounts.MAX, type);
            ItemRule rule = catalogue.getItemsOrDefault(type, ItemRule.getDefaultInstance());
            if (amounts.size() + uniques.size() + (rule.hasUniqueData() ? amount : 1) > Amounts.MAX_LEGS) {
                throw new BadGoodsException(
                        "bad_goods",
                        "At most " + Amounts.MAX_LEGS + " currencies, stacks and unique items go at once.");
            }
            if (rule.hasUniqueData()) {
                LongStream.range(0, amount)
                        .forEach(i -> uniques.add(Unique.create(type, rule, newId.getAsLong(), nowMillis)));
            } else {
                amounts.put(type, amount);
            }
        });
        return new Goods(amounts, List.copyOf(uniques));
    }

    public int entries() {
        return amounts.size() + uniques.size();
    }

    /** At most so many of the entries. */
    public Goods first(int most) {
        SortedMap<String, Long> some = new TreeMap<>();
        amounts.entrySet().stream().limit(most).forEach(entry -> some.put(entry.getKey(), entry.getValue()));
        return new Goods(some, uniques.stream().limit(most - some.size()).toList());
    }

    public Goods withoutExpired(long nowMillis) {
        return new Goods(
                amounts,
                uniques.stream().filter(item -> !item.hasExpired(nowMillis)).toList());
    }

    /** @throws BadGoodsException if anything is bound, or has expired */
    public Goods requireTradable(Catalogue catalogue, long nowMillis) {
        Predicate<String> boundType = type ->
                catalogue.getItemsOrDefault(type, ItemRule.getDefaultInstance()).getBound();
        amounts.keySet().forEach(type -> requireUnbound(!boundType.test(type), type));
        for (Unique item : uniques) {
            String type = item.slot().type();
            requireUnbound(!boundType.test(type) && !item.view().bound(), type);
            if (item.hasExpired(nowMillis)) {
                throw new BadGoodsException("expired", "The " + type + " has expired.");
            }
        }
        return this;
    }

    public void take(Commit.Builder commit, long holder) {
        amounts.forEach((type, amount) -> commit.addLegs(Slot.inBag(type).leg(holder, -amount)));
        uniques.forEach(item -> item.take(commit, holder));
    }

    public void give(Commit.Builder commit, long holder) {
        amounts.forEach((type, amount) -> commit.addLegs(Slot.inBag(type).leg(holder, amount)));
        uniques.forEach(item -> item.give(commit, holder));
    }

    public View view(Catalogue catalogue) {
        View view = new View(
                new TreeMap<>(),
                new TreeMap<>(),
                uniques.stream().map(Unique::view).toList());
        amounts.forEach(
                (type, amount) -> (catalogue.containsItems(type) ? view.items : view.currencies).put(type, amount));
        return view;
    }

    private static void requireUnbound(boolean unbound, String type) {
        if (!unbound) {
            throw new BadGoodsException("bound", "The " + type + " is bound to its owner.");
        }
    }
}
