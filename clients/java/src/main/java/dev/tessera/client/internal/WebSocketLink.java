package dev.tessera.client.internal;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.tessera.protocol.play.ClientMessage;
import dev.tessera.protocol.play.ServerMessage;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A link over the JDK's WebSocket, which takes one write at a time. Thread-safe. */
// The futures of writes and timers report to this link, and to nobody else.
@SuppressWarnings("FutureReturnValueIgnored")
public final class WebSocketLink implements Transport.Link, WebSocket.Listener {
    /** Past either limit the link is lost; a resume then sends again what matters. */
    private static final int MAX_UNSENT_MESSAGES = 256;

    private static final int MAX_MESSAGE_BYTES = 16 << 20;
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
    private static final long CLOSE_TIMEOUT_SECONDS = 5;

    /**
     * After a failed write, the reading side has this long to bring a goodbye that explains it. It cannot be left to
     * report the end: the JDK misses one that comes while a message is being handled.
     */
    private static final long GOODBYE_SECONDS = 1;

    private final Transport.Receiver receiver;
    private final ScheduledExecutorService timers;
    private final Queue<ClientMessage> unsent = new ArrayDeque<>();
    private final CompletableFuture<Void> left = new CompletableFuture<>();
    private @Nullable WebSocket socket;
    private boolean writing;
    private boolean leaving;
    private boolean dropped;

    /** Touched only by the socket's callbacks, which come one at a time. */
    private ByteString partial = ByteString.EMPTY;

    private WebSocketLink(Transport.Receiver receiver, ScheduledExecutorService timers) {
        this.receiver = receiver;
        this.timers = timers;
    }

    public static Transport transport(HttpClient http, ScheduledExecutorService timers) {
        return (gateway, receiver) -> {
            var link = new WebSocketLink(receiver, timers);
            http.newWebSocketBuilder()
                    .subprotocols("tessera.v1")
                    .connectTimeout(CONNECT_TIMEOUT)
                    .buildAsync(URI.create(gateway.toString().replaceFirst("^http", "ws") + "/play"), link)
                    .whenComplete((socket, failure) -> {
                        if (failure != null) {
                            link.lose("Cannot connect to " + gateway + ": " + describe(failure));
                        }
                    });
            return link;
        };
    }

    @Override
    public synchronized void send(ClientMessage message) {
        if (unsent.size() >= MAX_UNSENT_MESSAGES) {
            lose(MAX_UNSENT_MESSAGES + " messages wait to be sent");
        } else if (!dropped && !leaving) {
            unsent.add(message);
            write();
        }
    }

    @Override
    public synchronized void drop() {
        dropped = true;
        unsent.clear();
        left.complete(null);
        if (socket != null) {
            socket.abort();
        }
    }

    @Override
    public synchronized CompletableFuture<Void> leave() {
        leaving = true;
        timers.schedule(this::drop, CLOSE_TIMEOUT_SECONDS, TimeUnit.SECONDS);
        write();
        return left;
    }

    private synchronized void write() {
        while (socket != null && !writing && !dropped) {
            ClientMessage next = unsent.poll();
            if (next == null) {
                if (leaving) {
                    writing = true;
                    socket.sendClose(WebSocket.NORMAL_CLOSURE, "").whenComplete((ws, failure) -> left.complete(null));
                }
                return;
            }
            CompletableFuture<WebSocket> write = socket.sendBinary(ByteBuffer.wrap(next.toByteArray()), true);
            write.whenComplete((ws, failure) -> {
                if (failure != null) {
                    timers.schedule(() -> broke(failure), GOODBYE_SECONDS, TimeUnit.SECONDS);
                }
            });
            if (!write.isDone()) {
                writing = true;
                write.whenCompleteAsync((ws, failure) -> written(), timers);
            }
        }
    }

    private synchronized void written() {
        writing = false;
        write();
    }

    private synchronized void lose(String cause) {
        if (!dropped) {
            drop();
            timers.execute(() -> receiver.lost(cause));
        }
    }

    @Override
    public void onOpen(WebSocket opened) {
        synchronized (this) {
            socket = opened;
            if (dropped) {
                opened.abort();
                return;
            }
            write();
        }
        opened.request(Long.MAX_VALUE);
    }

    @Override
    public @Nullable CompletionStage<?> onBinary(WebSocket from, ByteBuffer data, boolean last) {
        if (partial.size() + data.remaining() > MAX_MESSAGE_BYTES) {
            lose("The server sent a message of over " + MAX_MESSAGE_BYTES + " bytes");
            return null;
        }
        partial = partial.concat(ByteString.copyFrom(data));
        if (last) {
            ByteString whole = partial;
            partial = ByteString.EMPTY;
            try {
                receiver.received(ServerMessage.parseFrom(whole));
            } catch (InvalidProtocolBufferException e) {
                lose("The server sent a malformed message: " + e.getMessage());
            }
        }
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        // Dropping here keeps the JDK from echoing the close frame, which the server would take for leaving.
        lose("The connection closed with status " + status);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable failure) {
        broke(failure);
    }

    private void broke(Throwable failure) {
        lose("The connection broke: " + describe(failure));
    }

    private static String describe(Throwable failure) {
        Throwable cause =
                failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
        return cause instanceof WebSocketHandshakeException refusal
                ? "HTTP status " + refusal.getResponse().statusCode()
                : String.valueOf(cause);
    }
}
