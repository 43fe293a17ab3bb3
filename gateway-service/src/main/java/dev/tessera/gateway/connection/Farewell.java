package dev.tessera.gateway.connection;

import dev.tessera.protocol.play.Goodbye;
import java.util.Locale;

/** The gateway's own reasons to end a connection. A goodbye's code is the name in lower case. */
public enum Farewell {
    MOVING,
    TOO_SLOW,
    SILENT,
    UNAVAILABLE,
    REPLACED,
    BAD_TICKET,
    BAD_RESUME_TOKEN,
    UPDATE_REQUIRED,
    BANNED,
    MAINTENANCE,
    QUEUE_FULL,
    HELLO_TIMEOUT,
    BAD_MESSAGE,
    TOO_LARGE,
    TOO_FAST;

    public static Goodbye replaced() {
        return REPLACED.because("The character is now played on a newer connection.");
    }

    public Goodbye because(String detail) {
        return Goodbye.newBuilder()
                .setCode(name().toLowerCase(Locale.ROOT))
                .setDetail(detail)
                .build();
    }
}
