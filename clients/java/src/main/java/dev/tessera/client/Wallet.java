package dev.tessera.client;

import java.util.Map;

/** What a character holds: the result of {@link Player#wallet()}, and the data of the event {@link #CHANGED}. */
public record Wallet(Map<String, Long> balances, Map<String, Long> items) {
    public static final String CHANGED = "wallet.changed";

    public long balance(String currency) {
        return balances.getOrDefault(currency, 0L);
    }

    public long count(String item) {
        return items.getOrDefault(item, 0L);
    }
}
