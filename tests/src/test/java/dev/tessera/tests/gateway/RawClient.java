package dev.tessera.tests.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A WebSocket by hand, for what a library would not do: it reads only when asked, and answers no ping. */
final class RawClient implements AutoCloseable {
    static final int MORE = 0;
    static final int TEXT = 1;
    static final int BINARY = 2;
    static final int CLOSE = 8;
    static final int PING = 9;
    static final int PONG = 10;
    static final int FINAL = 0x80;

    private final Socket socket = new Socket();
    private final DataInputStream in;
    private final String answer;

    RawClient(URI gateway, String subprotocol, String... headers) throws IOException {
        socket.setReceiveBufferSize(16 << 10);
        socket.setSoTimeout((int) Inbox.PATIENCE.toMillis());
        socket.setTcpNoDelay(true);
        socket.connect(new InetSocketAddress(gateway.getHost(), gateway.getPort()));
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream(), 512));
        StringBuilder request = new StringBuilder("GET /play HTTP/1.1\r\nHost: " + gateway.getAuthority()
                + "\r\nConnection: keep-alive, Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13"
                + "\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Protocol: " + subprotocol);
        for (String header : headers) {
            request.append("\r\n").append(header);
        }
        write((request + "\r\n\r\n").getBytes(UTF_8));
        StringBuilder head = new StringBuilder();
        while (head.lastIndexOf("\r\n\r\n") < 0) {
            head.append((char) in.readUnsignedByte());
        }
        answer = head.toString();
    }

    static RawClient json(URI gateway) throws IOException {
        return new RawClient(gateway, "tessera.v1.json");
    }

    static RawClient withTicket(URI gateway, String ticket) throws IOException {
        RawClient client = json(gateway);
        client.sendJson("{'hello':{'ticket':'%s','build':7}}", ticket);
        return client;
    }

    /** The status line and headers of the handshake's answer. */
    String answer() {
        return answer;
    }

    void sendJson(String template, Object... values) throws IOException {
        send(FINAL | TEXT, JsonClient.text(template, values).getBytes(UTF_8));
    }

    void send(int flagsAndOpcode, byte[] payload) throws IOException {
        write(frame(flagsAndOpcode, payload));
    }

    /** Masked with zeros, which leaves the payload as it is. */
    static byte[] frame(int flagsAndOpcode, byte[] payload) {
        int length = payload.length;
        ByteBuffer frame = ByteBuffer.allocate(6 + length + (length < 126 ? 0 : length < 1 << 16 ? 2 : 8));
        frame.put((byte) flagsAndOpcode);
        if (length < 126) {
            frame.put((byte) (0x80 | length));
        } else if (length < 1 << 16) {
            frame.put((byte) 0xfe).putShort((short) length);
        } else {
            frame.put((byte) 0xff).putLong(length);
        }
        return frame.putInt(0).put(payload).array();
    }

    void write(byte[] bytes) throws IOException {
        socket.getOutputStream().write(bytes);
    }

    /** The payload of the next frame of this kind. */
    byte[] await(int opcode) throws IOException {
        while (true) {
            int found = in.readUnsignedByte() & 0x0f;
            int small = in.readUnsignedByte();
            byte[] payload =
                    new byte[small < 126 ? small : small == 126 ? in.readUnsignedShort() : (int) in.readLong()];
            in.readFully(payload);
            if (found == opcode) {
                return payload;
            }
        }
    }

    /** The body of the next JSON message of this kind. */
    JsonNode await(String kind) throws IOException {
        while (true) {
            JsonNode message = JsonMapper.shared().readTree(await(TEXT));
            if (message.has(kind)) {
                return message.get(kind);
            }
        }
    }

    /** Waits for a goodbye, a close frame and the end of the stream, and returns the goodbye's code. */
    String farewell() throws IOException {
        String code = await("goodbye").get("code").asString();
        await(CLOSE);
        if (in.read() >= 0) {
            throw new AssertionError("Something followed the close frame");
        }
        return code;
    }

    void reset() throws IOException {
        socket.setSoLinger(true, 0);
        socket.close();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
