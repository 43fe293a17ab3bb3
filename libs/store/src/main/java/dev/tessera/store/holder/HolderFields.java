package dev.tessera.store.holder;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.tessera.protocol.Amounts;
import dev.tessera.protocol.Ids;
import dev.tessera.protocol.state.Holder;
import dev.tessera.protocol.state.Notices;
import dev.tessera.store.redis.Row;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A holder as the fields of a Redis hash. Fields that this version does not know are left alone.
 *
 * @param isHash false if the holder's key has another type
 */
public record HolderFields(boolean isHash, Map<String, ByteString> byName) {
    private static final long FORMAT = 1;
    private static final Pattern WHOLE_NUMBER = Pattern.compile("0|[1-9][0-9]{0,15}");
    private static final Pattern ARCHIVED_FIELD = Pattern.compile("f|v|[ar]:.*", Pattern.DOTALL);

    /** From what a script's {@code holderFields} returned. */
    public static HolderFields of(Row row) {
        Map<String, ByteString> fields = new HashMap<>();
        for (int i = 0; i + 1 < row.size(); i += 2) {
            fields.put(row.text(i), row.bytes(i + 1));
        }
        return new HolderFields(row.size() != 1, fields);
    }

    /** All but the holder's notices. */
    public static HolderFields of(Holder holder) {
        Map<String, ByteString> fields = new HashMap<>(Map.of("f", text(FORMAT), "v", text(holder.getVersion())));
        holder.getAssetsMap().forEach((asset, amount) -> fields.put("a:" + asset, text(amount)));
        holder.getRecordsMap().forEach((name, json) -> fields.put("r:" + name, json));
        return new HolderFields(true, fields);
    }

    public static String noticesField(long version) {
        return "m:" + version;
    }

    /** Validates as it reads: a holder that cannot be trusted comes back with {@code damage} set. */
    public Holder read(long id) {
        Holder.Builder holder = Holder.newBuilder().setId(id);
        if (!isHash) {
            return damaged(id, "its key is not a hash");
        } else if (byName.isEmpty()) {
            return Ids.isCharacter(id) ? damaged(id, "it is not in Redis") : holder.build();
        } else if (hasNewerFormat()) {
            return damaged(id, "its format is " + number("f").orElseThrow() + ", not " + FORMAT);
        } else if (!text(FORMAT).equals(byName.get("f")) || !byName.containsKey("v")) {
            return damaged(id, "it lacks its format or its version");
        }
        for (Map.Entry<String, ByteString> field : byName.entrySet()) {
            if (!readField(holder, field.getKey(), field.getValue())) {
                return damaged(id, "its field " + field.getKey() + " cannot be read");
            }
        }
        return holder.build();
    }

    public boolean hasNewerFormat() {
        return number("f").orElse(FORMAT) > FORMAT;
    }

    /** With the archive's assets and records, and without what cannot be read. The version never falls. */
    public HolderFields mendedWith(Holder archived) {
        long version = Math.max(archived.getVersion(), number("v").orElse(0L));
        HolderFields mended = of(archived.toBuilder().setVersion(version).build());
        byName.forEach((name, value) -> {
            if (!ARCHIVED_FIELD.matcher(name).matches() && readField(Holder.newBuilder(), name, value)) {
                mended.byName.put(name, value);
            }
        });
        return mended;
    }

    /** Whether nothing would be lost with these fields but replies and passing notices, which are of no use once a session is over. */
    public boolean addsNothingTo(Holder archived) {
        Map<String, ByteString> lasting = new HashMap<>(byName);
        read(archived.getId()).getNoticesMap().forEach((version, notices) -> {
            if (notices.getNoticesList().stream()
                    .allMatch(notice -> notice.hasAnswer() || notice.getExpiresAt() != 0)) {
                lasting.remove(noticesField(version));
            }
        });
        return lasting.equals(of(archived).byName);
    }

    private static Holder damaged(long id, String cause) {
        return Holder.newBuilder().setId(id).setDamage(cause).build();
    }

    /** Returns false if the field is of a known kind and cannot be read. */
    private static boolean readField(Holder.Builder holder, String name, ByteString value) {
        try {
            if (name.equals("v")) {
                holder.setVersion(whole(value.toStringUtf8()).orElseThrow(NumberFormatException::new));
            } else if (name.startsWith("a:")) {
                holder.putAssets(
                        name.substring(2), whole(value.toStringUtf8()).orElseThrow(NumberFormatException::new));
            } else if (name.startsWith("r:")) {
                holder.putRecords(name.substring(2), value);
            } else if (name.startsWith("m:")) {
                holder.putNotices(
                        whole(name.substring(2)).orElseThrow(NumberFormatException::new), Notices.parseFrom(value));
            }
            return true;
        } catch (NumberFormatException | InvalidProtocolBufferException e) {
            return false;
        }
    }

    private Optional<Long> number(String field) {
        return whole(byName.getOrDefault(field, ByteString.EMPTY).toStringUtf8());
    }

    /** As strict as the scripts' {@code wholeNumber}, so that cells and commits agree on what is damaged. */
    private static Optional<Long> whole(String text) {
        return Optional.of(text)
                .filter(WHOLE_NUMBER.asMatchPredicate())
                .map(Long::valueOf)
                .filter(value -> value <= Amounts.MAX);
    }

    private static ByteString text(long number) {
        return ByteString.copyFromUtf8(Long.toString(number));
    }
}
