package dev.tessera.client.internal;

import dev.tessera.protocol.play.ClientMessage;
import dev.tessera.protocol.play.ServerMessage;
import java.net.URI;
import java.util.concurrent.CompletableFuture;

/** Carries play messages to and from a gateway. Any thread may call it, and no call blocks. */
public interface Transport {
    /** Starts connecting. The link takes messages at once; a failure to connect reaches the receiver. */
    Link open(URI gateway, Receiver receiver);

    /** One connection. Its methods never call the receiver on the caller's thread. */
    interface Link {
        void send(ClientMessage message);

        /** Ends the connection as a broken network would, so that the server keeps the character. */
        void drop();

        /** Ends the connection after what is queued, and says that the character leaves. Completes once sent. */
        CompletableFuture<Void> leave();
    }

    /** Gets a link's messages one at a time, in order. */
    interface Receiver {
        void received(ServerMessage message);

        void lost(String cause);
    }
}
