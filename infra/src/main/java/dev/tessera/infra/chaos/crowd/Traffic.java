package dev.tessera.infra.chaos.crowd;

import dev.tessera.client.Outcome;
import dev.tessera.client.Player;
import dev.tessera.protocol.state.Leg;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;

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
}
