package dev.tessera.world.resident;

import java.util.List;
import java.util.OptionalLong;

/**
 * What a repair found and did.
 *
 * @param findings one sentence each: what was wrong, or why nothing was done
 * @param setAsideAs the id of the row of {@code damaged_record} that has the replaced bytes
 */
public record Repair(Outcome outcome, List<String> findings, OptionalLong setAsideAs) {
    /** Only {@code REPAIRED} has changed the character. */
    public enum Outcome {
        REPAIRED,
        /** Redis has what the archive has, or does not hold the character at all. */
        SOUND,
        /** It must leave the world first. */
        IN_WORLD,
        /** A newer version of Tessera wrote it. */
        NEWER_FORMAT,
        /** The realm is paused, the archive is behind, or the character changed meanwhile. */
        TRY_AGAIN
    }

    static Repair untouched(Outcome outcome, String why) {
        return new Repair(outcome, List.of(why), OptionalLong.empty());
    }
}
