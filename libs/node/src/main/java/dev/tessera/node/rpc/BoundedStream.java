package dev.tessera.node.rpc;

import com.google.protobuf.MessageLite;
import io.grpc.Status;
import io.grpc.stub.CallStreamObserver;

/**
 * The sending side of a gRPC stream, which by itself buffers without limit for a peer that does not read. Past the
 * limit the stream is ended, and both sides start again from what is stored. Thread-safe.
 */
public final class BoundedStream<T extends MessageLite> {
    private final CallStreamObserver<T> stream;
    private final long maxUnsentBytes;
    private final Runnable onOverflow;
    private long bytesSinceReady;
    private boolean ended;

    /** @param onOverflow called once, on the sender's thread, if the limit ends the stream */
    public BoundedStream(CallStreamObserver<T> stream, long maxUnsentBytes, Runnable onOverflow) {
        this.stream = stream;
        this.maxUnsentBytes = maxUnsentBytes;
        this.onOverflow = onOverflow;
    }

    /** Returns false if the message was not sent, because the stream has ended. */
    public boolean send(T message) {
        synchronized (this) {
            if (ended) {
                return false;
            }
            bytesSinceReady = stream.isReady() ? 0 : bytesSinceReady + message.getSerializedSize();
            if (bytesSinceReady <= maxUnsentBytes) {
                stream.onNext(message);
                return true;
            }
            fail(Status.RESOURCE_EXHAUSTED.withDescription("More than " + maxUnsentBytes + " bytes are unread"));
        }
        onOverflow.run();
        return false;
    }

    /** Ends the stream after what was sent. Does nothing the second time. */
    public synchronized void complete() {
        if (!ended) {
            ended = true;
            stream.onCompleted();
        }
    }

    /** Ends the stream at once. Does nothing the second time. */
    public synchronized void fail(Status status) {
        if (!ended) {
            ended = true;
            stream.onError(status.asRuntimeException());
        }
    }
}
