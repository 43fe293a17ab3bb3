package dev.tessera.social.players;

import dev.tessera.social.Refusal;
import dev.tessera.social.stock.Stock;
import dev.tessera.store.session.Presence;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Who is in the world now. Throws a {@link Refusal} if Redis does not answer. Blocking; thread-safe. */
@Component
public final class Online {
    private final Presence presence;

    Online(Presence presence) {
        this.presence = presence;
    }

    /** Takes players of one realm. */
    public List<Player> among(List<Player> players) {
        if (players.isEmpty()) {
            return List.of();
        }
        Set<Long> online =
                Stock.fromRedis(() -> presence.onlineAmong(players.get(0).realm(), Player.ids(players)));
        return players.stream().filter(player -> online.contains(player.id())).toList();
    }

    public boolean includes(Player player) {
        return !among(List.of(player)).isEmpty();
    }

    public void require(Player player) {
        Refusal.require(includes(player), "offline", player.name() + " is not online.");
    }
}
