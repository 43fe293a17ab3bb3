package dev.tessera.social;

import dev.tessera.protocol.Replies;
import dev.tessera.protocol.play.Reply;

/** Thrown to answer a player's request with an error. Whatever the request had changed is rolled back. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final String UNAVAILABLE = "unavailable";
    private static final int MAX_QUOTED = 64;

    private final String code;
    private final String detail;

    public Refusal(String code, String detail) {
        super(code, null, false, false);
        this.code = code;
        this.detail = detail;
    }

    /** For a cause that will pass, so that the player may ask again. */
    public static Refusal unavailable(String detail) {
        return new Refusal(UNAVAILABLE, detail);
    }

    public static void require(boolean condition, String code, String detail) {
        if (!condition) {
            throw new Refusal(code, detail);
        }
    }

    /** A player's own text, cut short enough for a detail. */
    public static String quote(String typed) {
        return typed.codePointCount(0, typed.length()) <= MAX_QUOTED
                ? '"' + typed + '"'
                : '"' + typed.substring(0, typed.offsetByCodePoints(0, MAX_QUOTED)) + "…\"";
    }

    /** As one line for a game master's service. */
    public String describe() {
        return code + ": " + detail;
    }

    public boolean isPassing() {
        return code.equals(UNAVAILABLE);
    }

    /** For work that is tried again after a passing cause, but must not stick at any other. */
    public void throwIfPassing() {
        if (isPassing()) {
            throw this;
        }
    }

    public Reply toReply(long requestId) {
        return isPassing() ? Replies.retryable(requestId, code, detail) : Replies.refusal(requestId, code, detail);
    }
}
