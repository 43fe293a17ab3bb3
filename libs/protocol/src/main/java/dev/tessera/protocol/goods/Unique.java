package dev.tessera.protocol.goods;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.catalogue.ItemRule;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.Holder;
import dev.tessera.protocol.state.RecordWrite;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * A unique item. Its holder counts 1 in its slot, and keeps the rest as a record.
 *
 * @param stored that record, exactly as it is stored, so that a commit can demand it unchanged
 */
public record Unique(Slot slot, String stored) {
    /** As clients and game masters are shown it. */
    public record View(String id, String type, String container, boolean bound, long expiresAt, JsonNode data) {}

    private static final String RECORD_PREFIX = "#";

    /** A new one in the bag, as its type's rule has it. */
    public static Unique create(String type, ItemRule rule, long id, long nowMillis) {
        ObjectNode fields = JsonMapper.shared()
                .createObjectNode()
                .put("bound", rule.getBound())
                .put("expiresAt", rule.getLifetimeMillis() == 0 ? 0 : nowMillis + rule.getLifetimeMillis());
        return new Unique(new Slot(type, id, Slot.BAG), fields.toString()).withData(rule.getUniqueData());
    }

    /** In order of id. */
    public static List<Unique> heldBy(Holder holder) {
        return holder.getAssetsMap().keySet().stream()
                .filter(asset -> asset.contains(RECORD_PREFIX))
                .map(Slot::of)
                .filter(Slot::isUnique)
                .sorted(Comparator.comparingLong(Slot::item))
                .map(slot -> new Unique(
                        slot,
                        holder.getRecordsOrDefault(RECORD_PREFIX + slot.item(), ByteString.EMPTY)
                                .toStringUtf8()))
                .toList();
    }

    public static Optional<Unique> find(Holder holder, long id) {
        return heldBy(holder).stream().filter(item -> item.slot.item() == id).findFirst();
    }

    /** Whether a holder's record of this name belongs to a unique item. */
    public static boolean isRecord(String name) {
        return name.startsWith(RECORD_PREFIX);
    }

    public Unique in(String container) {
        return new Unique(slot.in(container), stored);
    }

    public Unique withData(String json) {
        return new Unique(
                slot, fields().set("data", JsonMapper.shared().readTree(json)).toString());
    }

    public Unique asBound() {
        return new Unique(slot, fields().put("bound", true).toString());
    }

    public Unique expiringAt(long millis) {
        return new Unique(slot, fields().put("expiresAt", millis).toString());
    }

    public View view() {
        ObjectNode fields = fields();
        return new View(
                Long.toString(slot.item()),
                slot.type(),
                slot.container(),
                fields.path("bound").asBoolean(false),
                fields.path("expiresAt").asLong(0),
                fields.path("data") instanceof ObjectNode data ? data : fields.objectNode());
    }

    public boolean hasExpired(long nowMillis) {
        long expiresAt = view().expiresAt();
        return expiresAt != 0 && expiresAt <= nowMillis;
    }

    /** The commit is refused unless the holder has the item exactly so. */
    public void take(Commit.Builder commit, long holder) {
        commit.addLegs(slot.leg(holder, -1)).addWrites(write(holder, stored, ""));
    }

    public void give(Commit.Builder commit, long holder) {
        commit.addLegs(slot.leg(holder, 1)).addWrites(write(holder, "", stored));
    }

    /** Changes the item where it is, or moves it among its holder's containers. */
    public void replace(Commit.Builder commit, long holder, Unique next) {
        commit.addLegs(slot.leg(holder, -1))
                .addLegs(next.slot.leg(holder, 1))
                .addWrites(write(holder, stored, next.stored));
    }

    private RecordWrite.Builder write(long holder, String expected, String json) {
        return RecordWrite.newBuilder()
                .setHolder(holder)
                .setName(RECORD_PREFIX + slot.item())
                .setExpected(ByteString.copyFromUtf8(expected))
                .setJson(ByteString.copyFromUtf8(json))
                .setRefusal("item_changed")
                .setRefusalDetail("The " + slot.type() + " is no longer as it was.");
    }

    /** A record that cannot be read must not make its owner unusable; the item then shows no data. */
    private ObjectNode fields() {
        try {
            if (JsonMapper.shared().readTree(stored) instanceof ObjectNode fields) {
                return fields;
            }
        } catch (JacksonException e) {
            // Shown as blank.
        }
        return JsonMapper.shared().createObjectNode();
    }
}
