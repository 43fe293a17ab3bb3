package dev.tessera.infra.chaos.crowd;

import dev.tessera.client.GameEvent;
import dev.tessera.client.Outcome;
import dev.tessera.client.Player;
import dev.tessera.protocol.goods.Slot;
import dev.tessera.protocol.state.Leg;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;

/** Bots found guilds in which all may do everything, invite their neighbours, and compete for the bank. Thread-safe. */
public final class BankTraffic implements Traffic {
    private static final long GUILD_FEE = 10;
    private static final double FOUND_CHANCE = 0.02;
    private static final double STEP_CHANCE = 0.1;
    private static final List<String> ALL = List.of("invite", "deposit", "withdraw");
    private static final Map<String, ?> RANKS = Map.of(
            "ranks", List.of(Map.of("name", "First", "permissions", ALL), Map.of("name", "Equal", "permissions", ALL)));

    /** A bot never leaves its guild. */
    private final Map<Long, Long> guilds = new ConcurrentHashMap<>();

    private final Map<Long, String> invitations = new ConcurrentHashMap<>();

    @Override
    public void heard(long character, GameEvent event) {
        if (event.name().equals("guild.invited")) {
            invitations.put(character, event.data().path("guild").asString());
        }
    }

    @Override
    public void act(Player player, RandomGenerator random) {
        long me = player.id().value();
        String invitation = invitations.remove(me);
        if (guilds.containsKey(me)) {
            use(player, random);
        } else if (invitation != null || random.nextDouble() < FOUND_CHANCE) {
            Traffic.ask(
                    player,
                    invitation == null ? "guild.create" : "guild.accept",
                    Map.of("guild", invitation == null ? "Guild " + me : invitation));
            Traffic.ask(player, "guild.ranks", RANKS);
            var unused = player.request("guild.get").thenAccept(guild -> {
                if (!guild.path("id").asString().isEmpty()) {
                    guilds.put(me, guild.path("id").asLong());
                }
            });
        }
    }

    @Override
    public Set<String> requests() {
        return Set.of("guild.create", "guild.deposit", "guild.withdraw");
    }

    @Override
    public List<Leg> legs(long character, Outcome confirmed) {
        long bank = guilds.getOrDefault(character, 0L);
        return switch (confirmed.name()) {
            case "guild.deposit" -> Traffic.moved(confirmed.args(), character, bank);
            case "guild.withdraw" -> Traffic.moved(confirmed.args(), bank, character);
            default -> List.of(Slot.inBag("gold").leg(character, -GUILD_FEE));
        };
    }

    private static void use(Player player, RandomGenerator random) {
        switch ((int) (random.nextDouble() / STEP_CHANCE)) {
            case 0 -> Traffic.ask(player, "guild.deposit", Traffic.trifle(random));
            case 1 -> Traffic.ask(player, "guild.withdraw", Traffic.trifle(random));
            case 2 ->
                Traffic.neighbour(player, random)
                        .filter(other -> other.get("social.inGuild")
                                .map(guild -> guild.path("name").asString())
                                .orElse("")
                                .isEmpty())
                        .ifPresent(other -> Traffic.ask(player, "guild.invite", Map.of("name", other.name())));
            default -> {}
        }
    }
}
