package dev.tessera.client;

import java.util.List;
import java.util.Map;

/**
 * What a character holds: the result of {@link Player#wallet()}, and the data of the event {@link #CHANGED}.
 *
 * @param items the stacks in the bag
 */
public record Wallet(
        Map<String, Long> balances, Map<String, Long> items, List<Item> uniques, Map<String, Container> containers) {
    public static final String CHANGED = "wallet.changed";
    public static final Wallet EMPTY = new Wallet(Map.of(), Map.of(), List.of(), Map.of());

    /** Where everything arrives, and the only container whose contents can change hands. */
    public static final String BAG = "bag";

    /** Its {@code capacity} and {@code used} count slots, and its {@code items} are stacks. */
    public record Container(long capacity, long used, Map<String, Long> items) {}

    public long balance(String currency) {
        return balances.getOrDefault(currency, 0L);
    }

    public long count(String item) {
        return items.getOrDefault(item, 0L);
    }

    public List<Item> uniquesIn(String container) {
        return uniques.stream()
                .filter(item -> item.container().equals(container))
                .toList();
    }
}
