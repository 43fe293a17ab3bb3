package dev.tessera.simulation.handler;

import dev.tessera.protocol.Replies;
import dev.tessera.protocol.play.Reply;

/** Ends a handler on purpose, and discards what it did. It is no failure, so it has no stack trace. */
final class Refusal extends RuntimeException {
    /** Replies are stored with their player, so their text is kept short. */
    private static final int MAX_TEXT_LENGTH = 300;

    private final String code;
    private final String detail;
    private final boolean retryable;

    Refusal(String code, String detail) {
        this(code, detail, false);
    }

    private Refusal(String code, String detail, boolean retryable) {
        super(code, null, false, false);
        this.code = code.substring(0, Math.min(code.length(), MAX_TEXT_LENGTH));
        this.detail = detail.substring(0, Math.min(detail.length(), MAX_TEXT_LENGTH));
        this.retryable = retryable;
    }

    static Refusal retryable(String code, String detail) {
        return new Refusal(code, detail, true);
    }

    Reply toReply(long requestId) {
        return retryable ? Replies.retryable(requestId, code, detail) : Replies.refusal(requestId, code, detail);
    }
}
