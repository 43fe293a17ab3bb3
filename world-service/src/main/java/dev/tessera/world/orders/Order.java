package dev.tessera.world.orders;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.Map;

public record Order(
        String id,
        String character,
        String realm,
        Map<String, Long> assets,
        String product,

        @Schema(allowableValues = {"pending", "delivered", "refunding", "refunded"})
        String state,

        @Schema(description = "Why the last attempt got no further; it is tried again")
        String problem,

        String refundReason,
        Map<String, Long> takenBack,

        @Schema(description = "What a refund found spent or given away")
        Map<String, Long> shortfall,

        Instant createdAt) {
    /** Whether what was asked last is still to happen. */
    public boolean waits() {
        return state.equals("pending") || state.equals("refunding");
    }

    long characterId() {
        return Long.parseLong(character);
    }
}
