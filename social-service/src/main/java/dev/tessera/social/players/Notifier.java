package dev.tessera.social.players;

import com.google.protobuf.ByteString;
import dev.tessera.events.outbox.SqlOutbox;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.events.PlayerNotified;
import dev.tessera.protocol.play.Event;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Sends an event to a player's connection, if there is one, once the caller's transaction commits. Thread-safe. */
@Component
public final class Notifier {
    private final SqlOutbox outbox;

    Notifier(SqlOutbox outbox) {
        this.outbox = outbox;
    }

    public void tell(Player player, String eventName, Record data) {
        Event.Builder event = Event.newBuilder()
                .setName(eventName)
                .setData(ByteString.copyFrom(JsonMapper.shared().writeValueAsBytes(data)));
        outbox.add(ClusterEvent.newBuilder()
                .setRealm(player.realm())
                .setPlayerNotified(
                        PlayerNotified.newBuilder().setCharacter(player.id()).setEvent(event)));
    }
}
