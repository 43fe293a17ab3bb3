package dev.tessera.simulation.player;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.goods.Wallet;
import dev.tessera.protocol.state.Holder;
import dev.tessera.simulation.rules.GameRules;

/** A player's assets as its client gets them. */
public final class Wallets {
    public static final String REQUEST = "wallet.get";

    private Wallets() {}

    public static ByteString json(GameRules rules, Holder holder) {
        return rules.codec().encodeUnbounded(Wallet.of(holder, rules.catalogue()));
    }

    public static void announce(GameRules rules, Player player) {
        player.event("wallet.changed", json(rules, player.entity.holder));
    }
}
