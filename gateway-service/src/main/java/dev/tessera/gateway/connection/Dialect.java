package dev.tessera.gateway.connection;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.tessera.protocol.play.ClientMessage;
import dev.tessera.protocol.play.ServerMessage;
import java.nio.ByteBuffer;

/** The two encodings of the play protocol. */
public enum Dialect {
    BINARY("tessera.v1") {
        @Override
        ClientMessage decode(ByteBuffer bytes) throws BadMessageException {
            ClientMessage message;
            try {
                message = ClientMessage.parseFrom(bytes);
            } catch (InvalidProtocolBufferException e) {
                throw new BadMessageException("The message is not a protobuf ClientMessage.");
            }
            if (message.hasRequest()) {
                checkNesting(message.getRequest().getArgs());
            }
            return message;
        }

        @Override
        byte[] encode(ServerMessage message) {
            return message.toByteArray();
        }
    },

    JSON("tessera.v1.json") {
        @Override
        ClientMessage decode(ByteBuffer bytes) throws BadMessageException {
            return JsonReader.read(bytes);
        }

        @Override
        byte[] encode(ServerMessage message) {
            return message.hasSnapshot() ? message.getSnapshot().toByteArray() : JsonWriter.write(message);
        }
    };

    static final int MAX_ARGUMENT_DEPTH = 32;

    private final String subprotocol;

    Dialect(String subprotocol) {
        this.subprotocol = subprotocol;
    }

    public String subprotocol() {
        return subprotocol;
    }

    /** A message of an unknown kind is returned with no body. */
    abstract ClientMessage decode(ByteBuffer bytes) throws BadMessageException;

    abstract byte[] encode(ServerMessage message);

    /** Only counts brackets: whoever handles the request judges the rest, and answers with an error. */
    private static void checkNesting(ByteString json) throws BadMessageException {
        int depth = 0;
        boolean quoted = false;
        for (int at = 0; at < json.size(); at++) {
            byte next = json.byteAt(at);
            if (next == '"') {
                quoted = !quoted;
            } else if (quoted) {
                at += next == '\\' ? 1 : 0;
            } else if (next == '}' || next == ']') {
                depth--;
            } else if ((next == '{' || next == '[') && ++depth > MAX_ARGUMENT_DEPTH) {
                throw tooDeep();
            }
        }
    }

    static BadMessageException tooDeep() {
        return new BadMessageException("JSON values may be nested at most " + MAX_ARGUMENT_DEPTH + " deep.");
    }
}
