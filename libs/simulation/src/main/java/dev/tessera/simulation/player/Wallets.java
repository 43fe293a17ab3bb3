package dev.tessera.simulation.player;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.state.Holder;
import dev.tessera.simulation.rules.GameRules;
import java.util.Map;
import java.util.TreeMap;

/** A player's assets as its client gets them. */
public final class Wallets {
    public static final String REQUEST = "wallet.get";

    record Wallet(Map<String, Long> balances, Map<String, Long> items) {}

    private Wallets() {}

    public static ByteString json(GameRules rules, Holder holder) {
        Wallet wallet = new Wallet(new TreeMap<>(), new TreeMap<>());
        rules.currencies().forEach(currency -> wallet.balances().put(currency, 0L));
        holder.getAssetsMap()
                .forEach((asset, amount) -> (rules.itemLimits().containsKey(asset) ? wallet.items() : wallet.balances())
                        .put(asset, amount));
        return rules.codec().encodeUnbounded(wallet);
    }

    public static void announce(GameRules rules, Player player) {
        player.event("wallet.changed", json(rules, player.entity.holder));
    }
}
