package dev.tessera.protocol;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.play.Reply;
import dev.tessera.protocol.state.CommitResult;

/** Builds the three kinds of reply to a request. */
public final class Replies {
    public static final ByteString EMPTY_RESULT = ByteString.copyFromUtf8("{}");

    private Replies() {}

    public static Reply result(long id, ByteString json) {
        return Reply.newBuilder().setId(id).setResult(json).build();
    }

    public static Reply refusal(long id, String code, String detail) {
        return error(id, code, detail, false);
    }

    /** Nothing was applied, for a cause that will pass. */
    public static Reply retryable(long id, String code, String detail) {
        return error(id, code, detail, true);
    }

    /** For a request whose commit was refused, or failed. */
    public static Reply rejection(long id, CommitResult result) {
        return error(id, result.getCode(), result.getDetail(), result.getStatus() == CommitResult.Status.FAILED);
    }

    private static Reply error(long id, String code, String detail, boolean retryable) {
        return Reply.newBuilder()
                .setId(id)
                .setError(
                        Reply.Error.newBuilder().setCode(code).setDetail(detail).setRetryable(retryable))
                .build();
    }
}
