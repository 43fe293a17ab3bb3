package dev.tessera.social.players;

import dev.tessera.social.Refusal;
import dev.tessera.store.session.Presence;
import java.util.List;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Who is in the world now. Blocking; thread-safe. */
@Component
public final class Online {
    private static final Logger log = LoggerFactory.getLogger(Online.class);

    private final Presence presence;

    Online(Presence presence) {
        this.presence = presence;
    }

    /** Takes players of one realm. Throws a {@link Refusal} if Redis does not answer. */
    public List<Player> among(List<Player> players) {
        if (players.isEmpty()) {
            return List.of();
        }
        Set<Long> online;
        try {
            online = presence.onlineAmong(
                    players.get(0).realm(), players.stream().map(Player::id).toList());
        } catch (RuntimeException e) {
            log.debug("Redis did not say who is online", e);
            throw Refusal.unavailable("Redis cannot say who is online now.");
        }
        return players.stream().filter(player -> online.contains(player.id())).toList();
    }

    public boolean includes(Player player) {
        return !among(List.of(player)).isEmpty();
    }
}
