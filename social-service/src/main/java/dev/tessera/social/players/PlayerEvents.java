package dev.tessera.social.players;

import dev.tessera.events.EventBus;
import dev.tessera.events.Topic;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.events.PresenceChanged;
import jakarta.annotation.PostConstruct;
import java.util.List;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Passes the cluster's events about characters to every {@link PlayerWatcher}. Runs on the event bus's threads. */
@Component
final class PlayerEvents {
    private static final String GROUP = "social";

    private final EventBus bus;
    private final Players players;
    private final List<PlayerWatcher> watchers;
    private final TransactionTemplate transactions;

    PlayerEvents(EventBus bus, Players players, List<PlayerWatcher> watchers, TransactionTemplate transactions) {
        this.bus = bus;
        this.players = players;
        this.watchers = watchers;
        this.transactions = transactions;
    }

    @PostConstruct
    void subscribe() {
        bus.share(Topic.PRESENCE, GROUP, this::handle);
        bus.share(Topic.CHARACTERS, GROUP, this::handle);
    }

    /** A transaction for each event, since one for all would lock players out of order. */
    private void handle(List<ClusterEvent> events) {
        for (ClusterEvent event : events) {
            transactions.executeWithoutResult(transaction -> apply(event));
        }
    }

    private void apply(ClusterEvent event) {
        int realm = event.getRealm();
        if (event.hasPresenceChanged()) {
            PresenceChanged change = event.getPresenceChanged();
            Player player = players.lock(realm, change.getCharacter());
            watchers.forEach(watcher -> watcher.presenceChanged(player, change.getOnline()));
        } else if (event.hasCharacterDeleted()) {
            players.markDeleted(detach(realm, event.getCharacterDeleted().getCharacter()));
        } else if (event.hasCharacterPurged()) {
            players.purge(detach(realm, event.getCharacterPurged().getCharacter()));
        }
    }

    private Player detach(int realm, long character) {
        Player player = players.lock(realm, character);
        watchers.forEach(watcher -> watcher.deleted(player));
        return player;
    }
}
