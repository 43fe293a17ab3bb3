package dev.tessera.infra.chaos.crowd;

import dev.tessera.client.Outcome;
import dev.tessera.client.Player;
import dev.tessera.protocol.goods.Slot;
import dev.tessera.protocol.state.Leg;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import tools.jackson.databind.JsonNode;

/**
 * The sample game's economy. Its own bots hunt, loot, shop and travel. This adds gifts that do not wait for an answer and
 * are often refused, and a thirst that keeps the vendor busy. The rules are restated here, to be checked and not trusted.
 */
public final class WildwoodTraffic implements Traffic {
    private static final String GOLD = "gold";
    private static final String POTION = "potion";
    private static final long POTION_PRICE = 5;
    private static final double DRINK_CHANCE = 0.02;

    @Override
    public void act(Player player, RandomGenerator random) {
        if (random.nextDouble() < DRINK_CHANCE) {
            Traffic.ask(player, "drink", Map.of());
        }
        Traffic.neighbour(player, random)
                .ifPresent(lucky -> Traffic.ask(player, "give", Map.of("to", lucky.id(), GOLD, 1)));
    }

    @Override
    public Set<String> requests() {
        return Set.of("pickUp", "buy", "drink", "give");
    }

    @Override
    public List<Leg> legs(long character, Outcome confirmed) {
        JsonNode args = confirmed.args();
        return switch (confirmed.name()) {
            case "pickUp" ->
                List.of(leg(character, GOLD, confirmed.result().path(GOLD).asLong(0)));
            case "drink" -> List.of(leg(character, POTION, -1));
            case "buy" -> {
                long count = args.path("count").asLong();
                yield List.of(leg(character, GOLD, -POTION_PRICE * count), leg(character, POTION, count));
            }
            case "give" -> {
                long gold = args.path(GOLD).asLong();
                yield List.of(leg(character, GOLD, -gold), leg(args.path("to").asLong(), GOLD, gold));
            }
            default -> throw new IllegalArgumentException(confirmed.name() + " commits nothing");
        };
    }

    @Override
    public Map<String, Long> startingAssets() {
        return Map.of(POTION, 3L);
    }

    private static Leg leg(long holder, String asset, long amount) {
        return Slot.inBag(asset).leg(holder, amount);
    }
}
