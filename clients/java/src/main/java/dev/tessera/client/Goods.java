package dev.tessera.client;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What changes hands in a trade, a letter or a guild's bank, such as {@code Goods.NONE.withCurrency("gold", 5)}.
 *
 * @param items stacks
 */
public record Goods(Map<String, Long> currencies, Map<String, Long> items, List<Item> uniques) {
    public static final Goods NONE = new Goods(Map.of(), Map.of(), List.of());

    public Goods withCurrency(String currency, long amount) {
        return new Goods(with(currencies, currency, amount), items, uniques);
    }

    public Goods withItem(String item, long count) {
        return new Goods(currencies, with(items, item, count), uniques);
    }

    public Goods withUnique(Item item) {
        return new Goods(
                currencies,
                items,
                Stream.concat(uniques.stream(), Stream.of(item)).toList());
    }

    private static Map<String, Long> with(Map<String, Long> amounts, String type, long amount) {
        Map<String, Long> more = new TreeMap<>(amounts);
        more.put(type, amount);
        return Collections.unmodifiableMap(more);
    }
}
