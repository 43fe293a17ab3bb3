package dev.tessera.infra.chaos.crowd;

import dev.tessera.client.GameEvent;
import dev.tessera.client.Outcome;
import dev.tessera.client.Player;
import dev.tessera.protocol.state.Leg;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Bots swap a coin or a potion with their neighbours, change their minds, and sometimes walk away. Thread-safe. */
public final class TradeTraffic implements Traffic {
    private static final double OPEN_CHANCE = 0.05;
    private static final double CANCEL_CHANCE = 0.03;
    private static final double CHANGE_CHANCE = 0.1;

    private final Map<Long, JsonNode> trades = new ConcurrentHashMap<>();

    @Override
    public void heard(long character, GameEvent event) {
        if (event.name().equals("trade.changed")) {
            trades.put(character, event.data());
        }
    }

    @Override
    public void act(Player player, RandomGenerator random) {
        JsonNode trade = trades.getOrDefault(player.id().value(), MissingNode.getInstance());
        String state = trade.path("expiresAt").asLong(0) > System.currentTimeMillis()
                ? trade.path("state").asString()
                : "none";
        switch (state) {
            case "invited" -> Traffic.ask(player, "trade.accept", Map.of());
            case "inviting", "open" -> haggle(player, trade, random);
            default ->
                Traffic.neighbour(player, random)
                        .filter(other -> random.nextDouble() < OPEN_CHANCE)
                        .ifPresent(other -> Traffic.ask(player, "trade.open", Map.of("partner", other.id())));
        }
    }

    @Override
    public Set<String> requests() {
        return Set.of("trade.confirm");
    }

    @Override
    public List<Leg> legs(long character, Outcome confirmed) {
        JsonNode trade = confirmed.result();
        if (!trade.path("state").asString().equals("completed")) {
            return List.of();
        }
        long partner = trade.at("/partner/id").asLong();
        return Stream.concat(
                        Traffic.moved(trade.at("/mine/goods"), character, partner).stream(),
                        Traffic.moved(trade.at("/theirs/goods"), partner, character).stream())
                .toList();
    }

    private static void haggle(Player player, JsonNode trade, RandomGenerator random) {
        if (random.nextDouble() < CANCEL_CHANCE) {
            Traffic.ask(player, "trade.cancel", Map.of());
        } else if (trade.path("revision").asLong() == 0 || random.nextDouble() < CHANGE_CHANCE) {
            Traffic.ask(player, "trade.offer", Traffic.trifle(random));
        } else if (!trade.at("/mine/confirmed").asBoolean()) {
            Traffic.ask(
                    player,
                    "trade.confirm",
                    Map.of("revision", trade.path("revision").asLong()));
        }
    }
}
