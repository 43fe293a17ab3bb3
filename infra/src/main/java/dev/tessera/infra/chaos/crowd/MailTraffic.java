package dev.tessera.infra.chaos.crowd;

import dev.tessera.client.GameEvent;
import dev.tessera.client.Outcome;
import dev.tessera.client.Player;
import dev.tessera.protocol.state.Leg;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Bots mail a coin or a potion to their neighbours, and claim each letter twice at once. Thread-safe. */
public final class MailTraffic implements Traffic {
    private static final double SEND_CHANCE = 0.03;

    private final Map<Long, Queue<String>> letters = new ConcurrentHashMap<>();

    @Override
    public void heard(long character, GameEvent event) {
        if (event.name().equals("mail.received")) {
            lettersOf(character).add(event.data().path("id").asString());
        }
    }

    @Override
    public void act(Player player, RandomGenerator random) {
        String letter = lettersOf(player.id().value()).poll();
        if (letter != null) {
            Stream.of("mail.claim", "mail.claim", "mail.delete")
                    .forEach(request -> Traffic.ask(player, request, Map.of("id", letter)));
        }
        Traffic.neighbour(player, random)
                .filter(other -> random.nextDouble() < SEND_CHANCE)
                .ifPresent(other -> {
                    Map<String, Object> mail = new HashMap<>(Traffic.trifle(random));
                    mail.putAll(Map.of("name", other.name(), "subject", "For you"));
                    Traffic.ask(player, "mail.send", mail);
                });
    }

    @Override
    public Set<String> requests() {
        return Set.of("mail.send", "mail.claim");
    }

    @Override
    public List<Leg> legs(long character, Outcome confirmed) {
        return confirmed.name().equals("mail.send")
                ? Traffic.moved(
                        confirmed.args(),
                        character,
                        confirmed.result().path("id").asLong())
                : Traffic.moved(
                        confirmed.result().path("goods"),
                        confirmed.args().path("id").asLong(),
                        character);
    }

    private Queue<String> lettersOf(long character) {
        return letters.computeIfAbsent(character, unused -> new ConcurrentLinkedQueue<>());
    }
}
