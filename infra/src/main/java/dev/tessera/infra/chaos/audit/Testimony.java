package dev.tessera.infra.chaos.audit;

import dev.tessera.protocol.state.Leg;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one bot was told in one session.
 *
 * @param beganMillis the time of day just before the session was opened
 * @param wallet what the bot was last told that it holds; null if the session did not last to the end
 */
public record Testimony(
        long character,
        long beganMillis,
        List<Answer> answers,
        @Nullable Map<String, Long> wallet) {
    public enum Verdict {
        CONFIRMED,
        REFUSED,
        /** The session ended first, or social did not answer, so the request may or may not have applied. */
        UNKNOWN
    }

    /** @param legs what a confirmed request must have moved; empty for one that commits nothing */
    public record Answer(long request, String name, Verdict verdict, List<Leg> legs) {}
}
