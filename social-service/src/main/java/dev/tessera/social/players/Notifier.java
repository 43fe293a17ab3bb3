package dev.tessera.social.players;

import com.google.protobuf.ByteString;
import dev.tessera.events.outbox.SqlOutbox;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.events.PlayerNotified;
import dev.tessera.protocol.play.Event;
import java.util.Collection;
import java.util.Map;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Sends events to players' connections, where there are any, once the caller's transaction commits. Thread-safe. */
@Component
public final class Notifier {
    private record Notice(String key, Map<String, ?> params, String text) {}

    private final SqlOutbox outbox;

    Notifier(SqlOutbox outbox) {
        this.outbox = outbox;
    }

    public void tell(Player player, String eventName, Record data) {
        send(player.realm(), delivery(player.id(), eventName, data));
    }

    /** @param text in English, for a client that does not know the key */
    public void notice(Player player, String key, Map<String, ?> params, String text) {
        tell(player, "notice", new Notice(key, params, text));
    }

    /** @param room events with the same one stay in order */
    public void tellAll(int realm, long room, Collection<Long> players, String eventName, Record data) {
        if (!players.isEmpty()) {
            send(
                    realm,
                    delivery(room, eventName, data)
                            .setAudience(PlayerNotified.Audience.newBuilder().addAllCharacters(players)));
        }
    }

    public void tellRealm(int realm, Collection<Long> except, String eventName, Record data) {
        send(
                realm,
                delivery(realm, eventName, data)
                        .setAudience(PlayerNotified.Audience.newBuilder()
                                .setEveryone(true)
                                .addAllCharacters(except)));
    }

    private static PlayerNotified.Builder delivery(long key, String eventName, Record data) {
        return PlayerNotified.newBuilder()
                .setCharacter(key)
                .setEvent(Event.newBuilder()
                        .setName(eventName)
                        .setData(ByteString.copyFrom(JsonMapper.shared().writeValueAsBytes(data))));
    }

    private void send(int realm, PlayerNotified.Builder delivery) {
        outbox.add(ClusterEvent.newBuilder().setRealm(realm).setPlayerNotified(delivery));
    }
}
