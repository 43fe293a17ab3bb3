package dev.tessera.gateway.restrictions;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.controls.Maintenance;
import dev.tessera.protocol.play.Event;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** The events that tell players of a maintenance. */
final class MaintenanceNotices {
    private static final int MINUTES_FROM_SECONDS = 120;

    private MaintenanceNotices() {}

    static long secondsLeft(Maintenance planned, long nowMillis) {
        return Math.floorDiv(planned.getStartsAt() - nowMillis + 999, 1000);
    }

    static Event countdown(Maintenance planned, long nowMillis) {
        long seconds = secondsLeft(planned, nowMillis);
        String left = seconds < MINUTES_FROM_SECONDS ? seconds + " s" : (seconds + 30) / 60 + " min";
        return notice(
                "tessera.maintenance",
                Map.of("startsAt", planned.getStartsAt(), "seconds", seconds, "message", planned.getMessage()),
                ("The game closes for maintenance in " + left + ". " + planned.getMessage()).strip());
    }

    static Event calledOff() {
        return notice("tessera.maintenance_cancelled", Map.of(), "The maintenance has been called off.");
    }

    private static Event notice(String key, Map<String, Object> params, String text) {
        byte[] data = JsonMapper.shared().writeValueAsBytes(Map.of("key", key, "params", params, "text", text));
        return Event.newBuilder()
                .setName("notice")
                .setData(ByteString.copyFrom(data))
                .build();
    }
}
