package dev.tessera.store.redis;

import com.google.protobuf.ByteString;
import com.google.protobuf.MessageLite;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** One call of a script, being put together. Not thread-safe. */
public final class Call {
    final Script script;
    final List<Object> keys = new ArrayList<>();
    final List<byte[]> args = new ArrayList<>();

    Call(Script script) {
        this.script = script;
    }

    public Call keys(String... more) {
        Collections.addAll(keys, (Object[]) more);
        return this;
    }

    /** Bytes and messages go as they are, a boolean as 1 or 0, and all else as text. */
    public Call args(Object... more) {
        for (Object arg : more) {
            args.add(bytes(arg));
        }
        return this;
    }

    /** The number of entries, then each key and value, as {@code writeFields} reads them. */
    public Call fields(Map<String, ?> fields) {
        args(fields.size());
        fields.forEach((name, value) -> args(name, value));
        return this;
    }

    private static byte[] bytes(Object arg) {
        if (arg instanceof ByteString bytes) {
            return bytes.toByteArray();
        }
        if (arg instanceof MessageLite message) {
            return message.toByteArray();
        }
        String text = arg instanceof Boolean flag ? (flag ? "1" : "0") : arg.toString();
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
