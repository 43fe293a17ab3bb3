package dev.tessera.gateway.session;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.tessera.events.EventBus;
import dev.tessera.events.Subscription;
import dev.tessera.events.Topic;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.events.PlayerNotified;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Hands what other services have for a character to its session, if that is on this gateway. */
@Component
final class Deliveries implements AutoCloseable {
    private final Roster roster;
    private final Subscription subscription;
    private final Cache<Notice, Boolean> seen = Caffeine.newBuilder()
            .maximumSize(100_000)
            .expireAfterWrite(Duration.ofMinutes(10))
            .build();

    Deliveries(Roster roster, EventBus bus, MeterRegistry meters) {
        this.roster = roster;
        meters.gauge("tessera.gateway.remembered.deliveries", seen, Cache::estimatedSize);
        subscription = bus.follow(Topic.DELIVERIES, this::deliver);
    }

    @Override
    public void close() {
        subscription.close();
    }

    private void deliver(ClusterEvent event) {
        List<PlaySession> sessions = recipients(event);
        PlayerNotified notified = event.getPlayerNotified();
        if (!sessions.isEmpty() && seen.asMap().put(new Notice(event.getId(), notified.getCharacter()), true) == null) {
            sessions.forEach(session -> deliver(session, notified));
        }
    }

    private List<PlaySession> recipients(ClusterEvent event) {
        PlayerNotified notified = event.getPlayerNotified();
        List<Long> listed =
                notified.hasAudience() ? notified.getAudience().getCharactersList() : List.of(notified.getCharacter());
        return notified.getAudience().getEveryone()
                ? roster.inRealm(event.getRealm(), Set.copyOf(listed))
                : listed.stream().map(roster::find).filter(Objects::nonNull).toList();
    }

    private static void deliver(PlaySession session, PlayerNotified notified) {
        if (notified.hasEvent()) {
            session.loop().execute(() -> session.tell(notified.getEvent()));
        } else if (notified.hasGoodbye()) {
            session.loop().execute(() -> session.expel(notified.getGoodbye()));
        }
    }

    private record Notice(String event, long character) {}
}
