package dev.tessera.protocol;

import java.time.Instant;

/** What a banned player reads, whichever service says it. */
public final class Bans {
    private Bans() {}

    /** @param untilMillis 0 for good */
    public static String explain(String what, long untilMillis, String reason) {
        String end = untilMillis == 0 ? "permanently" : "until " + Instant.ofEpochMilli(untilMillis);
        return "This " + what + " is banned " + end + ". Reason: " + reason;
    }
}
