package dev.tessera.client;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A request that was sent, and how it ended.
 *
 * @param id its number within the session
 * @param result what the server confirmed; a missing node after a failure
 * @param failure a {@link RefusedException}, or a {@link DisconnectedException} when the outcome is unknown
 * @param took from when the request was made, across any resumes
 */
public record Outcome(
        long id,
        String name,
        JsonNode args,
        JsonNode result,
        @Nullable TesseraException failure,
        Duration took) {
    public boolean confirmed() {
        return failure == null;
    }
}
