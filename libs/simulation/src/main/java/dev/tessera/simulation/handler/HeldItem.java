package dev.tessera.simulation.handler;

import dev.tessera.game.EntityId;
import dev.tessera.game.Item;
import dev.tessera.protocol.catalogue.ItemRule;
import dev.tessera.protocol.goods.Unique;
import dev.tessera.simulation.rules.GameRules;
import java.time.Instant;
import java.util.Optional;

/** A unique item as game code sees it. */
public record HeldItem(Unique unique, GameRules rules) implements Item {
    @Override
    public EntityId id() {
        return new EntityId(unique.slot().item());
    }

    @Override
    public String type() {
        return unique.slot().type();
    }

    @Override
    public String container() {
        return unique.slot().container();
    }

    @Override
    public boolean isBound() {
        return unique.view().bound() || rule().getBound();
    }

    @Override
    public Optional<Instant> expiresAt() {
        return Optional.of(unique.view().expiresAt())
                .filter(millis -> millis != 0)
                .map(Instant::ofEpochMilli);
    }

    @Override
    public <D extends Record> D data(Class<D> type) {
        return rules.codec()
                .itemData(
                        rule().hasUniqueData() ? rule().getUniqueData() : "{}",
                        unique.view().data().toString(),
                        type);
    }

    private ItemRule rule() {
        return rules.catalogue().getItemsOrDefault(type(), ItemRule.getDefaultInstance());
    }
}
