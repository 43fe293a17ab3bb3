package dev.tessera.store.holder;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.tessera.protocol.Amounts;
import dev.tessera.protocol.Ids;
import dev.tessera.protocol.state.Holder;
import dev.tessera.protocol.state.Notices;
import dev.tessera.store.redis.Row;
import java.util.LinkedHashMap;
import java.util.Map;

/** A holder as the fields of a Redis hash. Fields that this version does not know are left alone. */
public final class HolderFields {
    private static final String FORMAT = "1";

    private HolderFields() {}

    /** Validates as it reads: a holder that cannot be trusted comes back with {@code damage} set. */
    public static Holder read(long id, Row fields) {
        Holder.Builder holder = Holder.newBuilder().setId(id);
        if (fields.isEmpty()) {
            return Ids.isCharacter(id) ? damaged(id, "it is not in Redis") : holder.build();
        }
        String format = "missing";
        for (int i = 0; i < fields.size(); i += 2) {
            String name = fields.text(i);
            try {
                if (name.equals("f")) {
                    format = fields.text(i + 1);
                } else {
                    readField(holder, name, fields.bytes(i + 1));
                }
            } catch (NumberFormatException | InvalidProtocolBufferException e) {
                return damaged(id, "its field " + name + " cannot be read");
            }
        }
        return format.equals(FORMAT) ? holder.build() : damaged(id, "its format is " + format + ", not " + FORMAT);
    }

    public static Map<String, Object> write(Holder holder) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("f", FORMAT);
        fields.put("v", holder.getVersion());
        holder.getAssetsMap().forEach((asset, amount) -> fields.put("a:" + asset, amount));
        holder.getRecordsMap().forEach((name, json) -> fields.put("r:" + name, json));
        return fields;
    }

    public static String noticesField(long version) {
        return "m:" + version;
    }

    static Holder damaged(long id, String cause) {
        return Holder.newBuilder().setId(id).setDamage(cause).build();
    }

    private static void readField(Holder.Builder holder, String name, ByteString value)
            throws InvalidProtocolBufferException {
        if (name.equals("v")) {
            holder.setVersion(whole(value.toStringUtf8()));
        } else if (name.startsWith("a:")) {
            holder.putAssets(name.substring(2), whole(value.toStringUtf8()));
        } else if (name.startsWith("r:")) {
            holder.putRecords(name.substring(2), value);
        } else if (name.startsWith("m:")) {
            holder.putNotices(whole(name.substring(2)), Notices.parseFrom(value));
        }
    }

    private static long whole(String text) {
        long value = Long.parseLong(text);
        if (value < 0 || value > Amounts.MAX) {
            throw new NumberFormatException(text);
        }
        return value;
    }
}
