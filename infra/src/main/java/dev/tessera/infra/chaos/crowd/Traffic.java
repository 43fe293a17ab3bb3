package dev.tessera.infra.chaos.crowd;

import dev.tessera.client.Entity;
import dev.tessera.client.GameEvent;
import dev.tessera.client.Outcome;
import dev.tessera.client.Player;
import dev.tessera.protocol.goods.Slot;
import dev.tessera.protocol.state.Leg;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** One feature's share of the load: what it has bots do besides the game's own behaviour, and what that must move. */
public interface Traffic {
    /** Called about once a second for each bot, also while it has no zone or no connection. Must not block. */
    void act(Player player, RandomGenerator random);

    /** The requests that commit. A run must see each of them confirmed. */
    Set<String> requests();

    /** The legs that the commit of one of these requests must have, given its confirmation. */
    List<Leg> legs(long character, Outcome confirmed);

    /** What each new character is given. */
    default Map<String, Long> startingAssets() {
        return Map.of();
    }

    /** Must not block. */
    default void heard(long character, GameEvent event) {}

    /** Its {@link Witness} takes the answer. */
    static void ask(Player player, String request, Map<String, ?> arguments) {
        var unused = player.request(request, arguments);
    }

    /** One of the three nearest players. */
    static Optional<Entity> neighbour(Player player, RandomGenerator random) {
        List<Entity> others = player.view().others("player");
        return others.isEmpty()
                ? Optional.empty()
                : Optional.of(others.get(random.nextInt(Math.min(3, others.size()))));
    }

    /** A coin or a potion, as a request names goods. */
    static Map<String, ?> trifle(RandomGenerator random) {
        return random.nextBoolean() ? Map.of("currencies", Map.of("gold", 1)) : Map.of("items", Map.of("potion", 1));
    }

    /** The legs that take the currencies and stacks of some goods from one holder to another. */
    static List<Leg> moved(JsonNode goods, long from, long to) {
        return Stream.of("currencies", "items")
                .flatMap(kind -> goods.path(kind).propertyStream())
                .flatMap(amount -> {
                    Slot slot = Slot.inBag(amount.getKey());
                    return Stream.of(
                            slot.leg(from, -amount.getValue().asLong()),
                            slot.leg(to, amount.getValue().asLong()));
                })
                .toList();
    }
}
