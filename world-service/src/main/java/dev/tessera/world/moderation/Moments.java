package dev.tessera.world.moderation;

import java.time.Instant;

/** Times as the routes show them. */
public final class Moments {
    private Moments() {}

    /** In ISO 8601, or empty for 0. */
    public static String text(long millis) {
        return millis == 0 ? "" : Instant.ofEpochMilli(millis).toString();
    }
}
