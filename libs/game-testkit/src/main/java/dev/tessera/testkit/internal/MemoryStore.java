package dev.tessera.testkit.internal;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.Ids;
import dev.tessera.protocol.state.CellResult;
import dev.tessera.protocol.state.Checkpoint;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.protocol.state.EntityWrite;
import dev.tessera.protocol.state.Holder;
import dev.tessera.protocol.state.Lease;
import dev.tessera.protocol.state.LoadRequest;
import dev.tessera.protocol.state.StoredEntity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** One realm's store in memory. It passes the same contract tests as the one in Redis. For one thread. */
public final class MemoryStore {
    public static final int REALM = 1;

    private static final CellResult FENCED =
            CellResult.newBuilder().setStatus(CellResult.Status.FENCED).build();

    /** @param present whether it is in its cell, rather than a character out of the world */
    public record Stored(long cell, long epoch, ByteString state, boolean present) {}

    private static final class CellRow {
        final Set<Long> arrivals = new LinkedHashSet<>();
        final Map<String, Long> origins = new HashMap<>();
        long fence;
        long written = -1;
    }

    private final LongSupplier clockMillis;
    private final MemoryLedger ledger = new MemoryLedger();
    private final Map<Long, CellRow> cells = new HashMap<>();
    private final Map<Long, Stored> entities = new LinkedHashMap<>();
    private final Map<Long, String> names = new HashMap<>();
    private final Map<Long, List<Consumer<Holder>>> watchers = new HashMap<>();
    private long lastFence;
    private long lastSerial;

    public MemoryStore(LongSupplier clockMillis) {
        this.clockMillis = clockMillis;
    }

    /** Raises a cell's fence, as world does. */
    public Lease place(long cell, String map) {
        CellRow row = row(cell);
        row.fence = ++lastFence;
        row.written = -1;
        return Lease.newBuilder()
                .setRealm(REALM)
                .setCell(cell)
                .setSpace(cell)
                .setMap(map)
                .setFence(row.fence)
                .build();
    }

    /** Adds a character that is out of the world, as world does. */
    public long admit(String name, long cell, ByteString state) {
        long id = Ids.character(REALM, ++lastSerial);
        names.put(id, name);
        ledger.holders.put(id, ledger.holder(id));
        entities.put(id, new Stored(cell, 1, state, false));
        return id;
    }

    public Stored stored(long id) {
        return Objects.requireNonNull(entities.get(id), "The store has no such entity");
    }

    /** Overwrites an entity's live state, as damage or another version would. */
    public void overwrite(long id, ByteString state) {
        Stored was = stored(id);
        entities.put(id, new Stored(was.cell(), was.epoch(), state, was.present()));
    }

    public Holder holder(long id) {
        return ledger.holder(id);
    }

    /** Every commit that applied, in order. */
    public List<Commit> ledger() {
        return List.copyOf(ledger.applied);
    }

    public CellResult load(LoadRequest request) {
        long cell = request.getLease().getCell();
        CellRow row = row(cell);
        if (row.fence != request.getLease().getFence() || row.written > 0) {
            return FENCED;
        }
        row.written = 0;
        row.arrivals.clear();
        ledger.limits = request.getAssetLimitsMap();
        CellResult.Builder result = done(true);
        for (String origin : request.getOriginsList()) {
            long id = row.origins.computeIfAbsent(origin, unused -> Ids.thing(REALM, ++lastSerial));
            if (!entities.containsKey(id)) {
                result.putVacantOrigins(origin, id);
            }
        }
        entities.forEach((id, stored) -> {
            if (stored.cell() == cell && stored.present()) {
                result.addEntities(entity(id));
            }
        });
        return result.build();
    }

    public CellResult checkpoint(Checkpoint checkpoint) {
        long cell = checkpoint.getLease().getCell();
        CellRow row = row(cell);
        boolean repeat = checkpoint.getNumber() == row.written;
        if (row.fence != checkpoint.getLease().getFence() || !(repeat || checkpoint.getNumber() == row.written + 1)) {
            return FENCED;
        }
        row.written = checkpoint.getNumber();
        CellResult.Builder result = done(checkpoint.getReserveIds());
        for (EntityWrite write : repeat ? List.<EntityWrite>of() : checkpoint.getWritesList()) {
            if (owns(cell, write)) {
                apply(cell, write);
            } else {
                result.addDisowned(write.getId());
            }
        }
        for (long id : checkpoint.getClaimsList()) {
            row.arrivals.remove(id);
            Stored stored = entities.get(id);
            if (stored != null && stored.cell() == cell) {
                entities.put(
                        id, stored.present() ? stored : new Stored(cell, stored.epoch() + 1, stored.state(), true));
                result.addEntities(entity(id));
            }
        }
        return result.addAllArrivals(row.arrivals).build();
    }

    /** With cell 0, a commit from outside, which needs no fence. */
    public CommitResult commit(Lease writer, Commit commit) {
        boolean holdsFence = writer.getCell() == 0 || row(writer.getCell()).fence == writer.getFence();
        CommitResult result = ledger.commit(commit, holdsFence, clockMillis.getAsLong());
        for (Holder holder : result.getHoldersList()) {
            List.copyOf(watchers.getOrDefault(holder.getId(), List.of())).forEach(watcher -> watcher.accept(holder));
        }
        return result;
    }

    public Runnable watch(long holder, Consumer<Holder> listener) {
        List<Consumer<Holder>> listeners = watchers.computeIfAbsent(holder, unused -> new ArrayList<>());
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    private boolean owns(long cell, EntityWrite write) {
        Stored stored = entities.get(write.getId());
        return stored == null
                ? write.getFate() == EntityWrite.Fate.SPAWNS || write.getFate() == EntityWrite.Fate.DESPAWNS
                : stored.cell() == cell && stored.epoch() == write.getEpoch();
    }

    private void apply(long cell, EntityWrite write) {
        long id = write.getId();
        for (long version : write.getHandledNoticesList()) {
            ledger.holders.computeIfPresent(
                    id,
                    (unused, holder) ->
                            holder.toBuilder().removeNotices(version).build());
        }
        switch (write.getFate()) {
            case DESPAWNS -> {
                entities.remove(id);
                ledger.holders.computeIfPresent(id, (unused, holder) -> holder.getAssetsCount() == 0 ? null : holder);
            }
            case RESTS -> entities.put(id, new Stored(cell, write.getEpoch() + 1, write.getState(), false));
            case MOVES -> {
                entities.put(id, new Stored(write.getToCell(), write.getEpoch() + 1, write.getState(), true));
                row(write.getToCell()).arrivals.add(id);
            }
            default -> entities.put(id, new Stored(cell, write.getEpoch(), write.getState(), true));
        }
    }

    private StoredEntity entity(long id) {
        return StoredEntity.newBuilder()
                .setId(id)
                .setEpoch(stored(id).epoch())
                .setState(stored(id).state())
                .setHolder(holder(id))
                .setName(names.getOrDefault(id, ""))
                .build();
    }

    private CellResult.Builder done(boolean reserveIds) {
        CellResult.Builder result = CellResult.newBuilder().setStatus(CellResult.Status.DONE);
        if (reserveIds) {
            result.setFirstSerial(lastSerial + 1);
            lastSerial += Ids.SERIAL_BLOCK;
        }
        return result;
    }

    private CellRow row(long cell) {
        return cells.computeIfAbsent(cell, unused -> new CellRow());
    }
}
