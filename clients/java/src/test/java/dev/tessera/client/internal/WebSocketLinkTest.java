package dev.tessera.client.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.protocol.play.ClientMessage;
import dev.tessera.protocol.play.ServerMessage;
import dev.tessera.protocol.snapshot.DecodedView;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

@SuppressWarnings("FutureReturnValueIgnored")
class WebSocketLinkTest implements Transport.Receiver {
    private static final byte[] EMPTY_BINARY_FRAME = {(byte) 0x82, 0};

    @AutoClose("shutdownNow")
    private final ScheduledExecutorService timers = Executors.newSingleThreadScheduledExecutor();

    private final CompletableFuture<Void> handling = new CompletableFuture<>();
    private final CompletableFuture<Void> mayReturn = new CompletableFuture<>();
    private final CompletableFuture<String> lost = new CompletableFuture<>();

    @Test
    void aConnectionThatEndsWhileAMessageIsBeingHandledIsLostAtTheNextWrites() throws Exception {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Transport.Link link = WebSocketLink.transport(HttpClient.newHttpClient(), timers)
                    .open(URI.create("http://127.0.0.1:" + server.getLocalPort()), this);
            try (Socket socket = server.accept()) {
                upgrade(socket);
                link.send(ClientMessage.getDefaultInstance());
                assertThat(socket.getInputStream().readNBytes(6)).hasSize(6);
                socket.getOutputStream().write(EMPTY_BINARY_FRAME);
                handling.get(30, SECONDS);
            }
            timers.schedule(() -> mayReturn.complete(null), 100, MILLISECONDS);
            timers.scheduleWithFixedDelay(() -> link.send(ClientMessage.getDefaultInstance()), 200, 200, MILLISECONDS);

            assertThat(lost.get(30, SECONDS)).startsWith("The connection");
        }
    }

    private static void upgrade(Socket socket) throws Exception {
        var request = new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII));
        String key = "";
        for (String line = request.readLine(); !line.isEmpty(); line = request.readLine()) {
            key = line.startsWith("Sec-WebSocket-Key: ") ? line.substring(line.indexOf(' ') + 1) : key;
        }
        byte[] accept = MessageDigest.getInstance("SHA-1")
                .digest((key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11").getBytes(US_ASCII));
        String response = "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                + "Sec-WebSocket-Accept: " + Base64.getEncoder().encodeToString(accept) + "\r\n\r\n";
        socket.getOutputStream().write(response.getBytes(US_ASCII));
    }

    @Override
    public void received(ServerMessage message) {
        handling.complete(null);
        mayReturn.join();
    }

    @Override
    public void viewed(DecodedView view) {}

    @Override
    public void progressed() {}

    @Override
    public void lost(String cause) {
        lost.complete(cause);
    }
}
