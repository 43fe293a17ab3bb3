package dev.tessera.world.announcements;

import com.google.protobuf.ByteString;
import dev.tessera.events.EventBus;
import dev.tessera.events.EventsUnavailableException;
import dev.tessera.node.http.Problem;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.events.PlayerNotified;
import dev.tessera.protocol.play.Event;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Publishes a notice for the gateways to deliver. Blocking; thread-safe. */
@Component
public record Announcer(EventBus events, Clock clock) {
    public static final String DEFAULT_KEY = "tessera.announcement";

    private static final Pattern OWN_KEY = Pattern.compile("(?!tessera\\.)[A-Za-z0-9_.-]{1,100}");
    private static final int MAX_PARAMS_BYTES = 4096;
    private static final int MAX_PARAMS = 32;

    /**
     * Returns the event's id once Kafka has it.
     *
     * @param realm 0 for all
     */
    public String announce(int realm, String key, Map<String, JsonNode> params, String text) {
        if (!key.equals(DEFAULT_KEY) && !OWN_KEY.matcher(key).matches()) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST,
                    "bad_key",
                    "A key has 1 to 100 letters, digits, dots, dashes and underscores, and does not start with \"tessera.\".");
        }
        JsonMapper json = JsonMapper.shared();
        if (params.size() > MAX_PARAMS
                || params.values().stream().anyMatch(JsonNode::isContainer)
                || json.writeValueAsBytes(params).length > MAX_PARAMS_BYTES) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST,
                    "bad_params",
                    "The params are at most " + MAX_PARAMS + " texts, numbers and booleans, of " + MAX_PARAMS_BYTES
                            + " bytes together.");
        }
        byte[] data = json.writeValueAsBytes(Map.of("key", key, "params", params, "text", text));
        ClusterEvent event = ClusterEvent.newBuilder()
                .setId(UUID.randomUUID().toString())
                .setRealm(realm)
                .setAt(clock.millis())
                .setPlayerNotified(PlayerNotified.newBuilder()
                        .setAudience(PlayerNotified.Audience.newBuilder().setEveryone(true))
                        .setEvent(Event.newBuilder().setName("notice").setData(ByteString.copyFrom(data))))
                .build();
        try {
            events.publishAndWait(List.of(event));
        } catch (EventsUnavailableException e) {
            throw new Problem(HttpStatus.SERVICE_UNAVAILABLE, "unavailable", "Kafka did not confirm the announcement.");
        }
        return event.getId();
    }
}
