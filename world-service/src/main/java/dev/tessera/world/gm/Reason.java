package dev.tessera.world.gm;

import dev.tessera.node.http.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** Why a game master does something. The audit log finds it by itself, in the field or parameter {@code reason}. */
public final class Reason {
    public static final int MAX_LENGTH = 1000;

    private Reason() {}

    /** Returns it, or throws a 400. */
    public static String required(@Nullable String given) {
        String reason = Problem.required(given, "reason");
        if (reason.isBlank() || reason.length() > MAX_LENGTH || reason.indexOf(0) >= 0) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST,
                    "bad_reason",
                    "The reason must be text of 1 to " + MAX_LENGTH + " characters.");
        }
        return reason;
    }
}
