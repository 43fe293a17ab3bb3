package dev.tessera.store.cell;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.Ids;
import dev.tessera.protocol.events.JournalEntry;
import dev.tessera.protocol.events.TransferCompleted;
import dev.tessera.protocol.state.LiveState;
import dev.tessera.store.placement.CellEntry;
import dev.tessera.store.redis.Call;
import dev.tessera.store.redis.Keys;
import dev.tessera.store.redis.Redis;
import dev.tessera.store.redis.Row;
import dev.tessera.store.redis.Script;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Reads live state from outside the cells, and edits what no running cell has. Blocking; thread-safe. */
public final class CellEdits {
    private static final Script LOCATE = Script.of(CellEdits.class, "locate");
    private static final Script RELOCATE = Script.of(CellEdits.class, "relocate");
    private static final Script CONTENTS = Script.of(CellEdits.class, "contents");
    private static final Script RESET = Script.of(CellEdits.class, "reset");

    /** @param state as of the last checkpoint; empty for a character that has never entered */
    public record Located(int realm, long id, long cell, long epoch, String name, boolean online, ByteString state) {}

    private final Redis redis;

    public CellEdits(Redis redis) {
        this.redis = redis;
    }

    /** Empty if Redis does not hold the character. */
    public Optional<Located> locate(int realm, long id) {
        Row row = locate(realm, id, 0);
        while (row.size() == 1) {
            row = locate(realm, id, row.number(0));
        }
        return row.isEmpty()
                ? Optional.empty()
                : Optional.of(new Located(
                        realm, id, row.number(0), row.number(1), row.text(2), row.number(3) == 1, row.bytes(4)));
    }

    /** Moves a character that was found out of the world. Returns false if it has entered or moved since. */
    public boolean relocate(Located resting, long toCell, LiveState state) {
        Keys keys = new Keys(resting.realm());
        JournalEntry entry = JournalEntry.newBuilder()
                .setTransferCompleted(TransferCompleted.newBuilder()
                        .setEntity(resting.id())
                        .setToCell(toCell)
                        .setToMap(state.getMap()))
                .setRestingState(state.toByteString())
                .build();
        Call call = RELOCATE.keys(keys.meta(), keys.owners(), keys.outbox(), keys.player(resting.id()))
                .args(resting.id(), resting.epoch(), toCell, state, entry);
        return !redis.run(call).join().isEmpty();
    }

    /** Removes all but the players from a quarantined cell, and lifts the quarantine. Returns false if there was none. */
    public boolean reset(CellEntry cell, UnaryOperator<ByteString> playerState) {
        Keys keys = new Keys(cell.realm());
        Row contents = redis.run(CONTENTS.keys(keys.live(cell.id()))).join();
        List<Long> things = new ArrayList<>();
        Map<String, ByteString> players = new HashMap<>();
        for (int i = 0; i < contents.size(); i += 2) {
            if (Ids.isCharacter(contents.number(i))) {
                players.put(contents.text(i), playerState.apply(contents.bytes(i + 1)));
            } else {
                things.add(contents.number(i));
            }
        }
        Call call = RESET.keys(keys.quarantine(), keys.owners(), keys.live(cell.id()), keys.origins(cell.space()))
                .args(cell.id(), things.size())
                .args(things.toArray())
                .fields(players);
        return !redis.run(call).join().isEmpty();
    }

    private Row locate(int realm, long id, long cell) {
        Keys keys = new Keys(realm);
        return redis.run(LOCATE.keys(keys.names(), keys.owners(), keys.live(cell), keys.player(id))
                        .args(id, cell))
                .join();
    }
}
