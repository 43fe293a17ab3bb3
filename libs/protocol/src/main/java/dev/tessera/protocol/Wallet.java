package dev.tessera.protocol;

import dev.tessera.protocol.state.Holder;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;

/** A holder's assets as players and game masters are shown them. */
public record Wallet(Map<String, Long> balances, Map<String, Long> items) {
    /** Declared currencies are listed even at zero; an asset that is not a declared item counts as a currency. */
    public static Wallet of(Holder holder, Collection<String> currencies, Collection<String> items) {
        Wallet wallet = new Wallet(new TreeMap<>(), new TreeMap<>());
        currencies.forEach(currency -> wallet.balances.put(currency, 0L));
        holder.getAssetsMap()
                .forEach(
                        (asset, amount) -> (items.contains(asset) ? wallet.items : wallet.balances).put(asset, amount));
        return wallet;
    }
}
