package dev.tessera.client;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A request that was sent, and how it ended.
 *
 * @param id its number within the session
 * @param result what the server confirmed; a missing node after a failure
 * @param failure a {@link RefusedException}, or a {@link DisconnectedException} when the outcome is unknown
 */
public record Outcome(
        long id,
        String name,
        JsonNode args,
        JsonNode result,
        @Nullable TesseraException failure) {
    public boolean confirmed() {
        return failure == null;
    }
}
