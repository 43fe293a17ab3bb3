package dev.tessera.world.placement;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.tessera.protocol.state.LiveState;
import dev.tessera.store.cell.CellEdits;
import dev.tessera.store.placement.CellDirectory;
import dev.tessera.world.realm.Realms;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** The cells that failed on zone after zone, and are no longer placed. Blocking; thread-safe. */
@Component
public final class Quarantine {
    public record Entry(String cell, String realm, String map, String cause) {}

    private final Realms realms;
    private final CellDirectory directory;
    private final CellEdits edits;

    Quarantine(Realms realms, CellDirectory directory, CellEdits edits) {
        this.realms = realms;
        this.directory = directory;
        this.edits = edits;
    }

    public List<Entry> list() {
        List<Entry> entries = new ArrayList<>();
        for (int realm : realms.ids()) {
            Map<Long, String> causes = directory.quarantined(realm);
            directory.cells(realm).forEach(cell -> {
                String cause = causes.get(cell.id());
                if (cause != null) {
                    entries.add(new Entry(Long.toString(cell.id()), Integer.toString(realm), cell.map(), cause));
                }
            });
        }
        return entries;
    }

    /**
     * Starts a quarantined cell afresh from its map. Players lose their timers and waiting messages, and appear at the
     * entrance, since any of that may be the cause; nothing durable changes. Returns false if there is no such quarantined cell.
     */
    public boolean reset(int realm, long id) {
        return directory.cells(realm).stream()
                .anyMatch(cell -> cell.id() == id && edits.reset(cell, Quarantine::disarm));
    }

    private static ByteString disarm(ByteString player) {
        try {
            return LiveState.parseFrom(player).toBuilder()
                    .clearTimers()
                    .clearMap()
                    .clearJourney()
                    .clearPassing()
                    .clearOutgoing()
                    .setNewborn(false)
                    .setSkipsMessages(true)
                    .build()
                    .toByteString();
        } catch (InvalidProtocolBufferException e) {
            return player;
        }
    }
}
