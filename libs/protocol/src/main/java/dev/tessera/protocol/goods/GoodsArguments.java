package dev.tessera.protocol.goods;

import dev.tessera.protocol.Amounts;
import dev.tessera.protocol.catalogue.Catalogue;
import dev.tessera.protocol.state.Holder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Goods as a client names them. The values stay trees, so that 1.5 or "1" is refused rather than converted. */
public record GoodsArguments(
        Optional<Map<String, JsonNode>> currencies,
        Optional<Map<String, JsonNode>> items,
        Optional<List<JsonNode>> uniques) {
    public static final int MAX_ENTRIES = 12;

    public boolean namesNothing() {
        return entries() == 0;
    }

    /** @throws BadGoodsException if there are too many entries, or a name or an amount cannot be */
    public void requireWellFormed() {
        if (entries() > MAX_ENTRIES) {
            throw new BadGoodsException(
                    "bad_goods", "At most " + MAX_ENTRIES + " currencies, stacks and unique items go at once.");
        }
        Stream.of(currencies, items).flatMap(Optional::stream).forEach(named -> named.forEach(GoodsArguments::amount));
    }

    /**
     * Finds the goods in a holder's bag.
     *
     * @throws BadGoodsException if they are named wrongly, or are not there
     */
    public Goods pickFrom(Holder holder, Catalogue catalogue) {
        requireWellFormed();
        SortedMap<String, Long> amounts = new TreeMap<>();
        currencies.ifPresent(named -> named.forEach((type, amount) -> {
            requireKind(type, !catalogue.containsItems(type), "a currency");
            amounts.put(type, amount.longValue());
        }));
        items.ifPresent(named -> named.forEach((type, amount) -> {
            requireKind(
                    type,
                    catalogue.containsItems(type)
                            && !catalogue.getItemsOrThrow(type).hasUniqueData(),
                    "an item that stacks");
            amounts.put(type, amount.longValue());
        }));
        amounts.forEach((type, amount) -> {
            long held = holder.getAssetsOrDefault(type, 0);
            if (held < amount) {
                throw new BadGoodsException(
                        "not_enough", "That takes " + amount + " " + type + ", but there is " + held + ".");
            }
        });
        List<Unique> picked =
                uniques.orElse(List.of()).stream().map(id -> pick(holder, id)).toList();
        if (Set.copyOf(picked).size() < picked.size()) {
            throw new BadGoodsException("bad_goods", "A unique item is named twice.");
        }
        return new Goods(amounts, picked);
    }

    /** @throws BadGoodsException unless the name can be an asset's, and the amount is a whole number within the limits */
    public static long amount(String type, JsonNode amount) {
        requireName(type);
        requireAmount(
                amount.isIntegralNumber()
                        && amount.canConvertToLong()
                        && amount.longValue() >= 1
                        && amount.longValue() <= Amounts.MAX,
                type);
        return amount.longValue();
    }

    static void requireName(String type) {
        if (!Amounts.isAsset(type)) {
            throw new BadGoodsException("bad_asset", Amounts.ASSET_RULE);
        }
    }

    static void requireAmount(boolean valid, String type) {
        if (!valid) {
            throw new BadGoodsException("bad_amount", "That is no amount of " + type + ". " + Amounts.AMOUNT_RULE);
        }
    }

    private int entries() {
        return currencies.map(Map::size).orElse(0)
                + items.map(Map::size).orElse(0)
                + uniques.map(List::size).orElse(0);
    }

    private static void requireKind(String type, boolean isOfKind, String kind) {
        if (!isOfKind) {
            throw new BadGoodsException("bad_asset", type + " is not " + kind + ".");
        }
    }

    private static Unique pick(Holder holder, JsonNode id) {
        String text = id.isString() || id.isIntegralNumber() ? id.asString() : "";
        if (!text.matches("[0-9]{1,16}")) {
            throw new BadGoodsException("bad_goods", "Unique items are named by their ids.");
        }
        return Unique.find(holder, Long.parseLong(text))
                .filter(item -> item.slot().container().equals(Slot.BAG))
                .orElseThrow(
                        () -> new BadGoodsException("not_held", "The item " + text + " is not there to be taken."));
    }
}
