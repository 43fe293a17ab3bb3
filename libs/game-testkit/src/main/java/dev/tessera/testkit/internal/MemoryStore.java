package dev.tessera.testkit.internal;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.Ids;
import dev.tessera.protocol.space.Copies;
import dev.tessera.protocol.state.CellResult;
import dev.tessera.protocol.state.Checkpoint;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.protocol.state.Copy;
import dev.tessera.protocol.state.EntityWrite;
import dev.tessera.protocol.state.Holder;
import dev.tessera.protocol.state.Lease;
import dev.tessera.protocol.state.LoadRequest;
import dev.tessera.protocol.state.StoredEntity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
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
        Lease lease = Lease.getDefaultInstance();
        long written = -1;
    }

    private final LongSupplier clockMillis;
    private final MemoryLedger ledger = new MemoryLedger();
    private final Map<Long, CellRow> cells = new HashMap<>();
    private final Set<List<Object>> origins = new HashSet<>();
    private final Map<Long, Stored> entities = new LinkedHashMap<>();
    private final Map<Long, String> names = new HashMap<>();
    private final Map<Long, List<Consumer<Holder>>> watchers = new HashMap<>();
    private long lastFence;
    private long lastSerial;

    public MemoryStore(LongSupplier clockMillis) {
        this.clockMillis = clockMillis;
    }

    /** Raises a cell's fence, as world does. */
    public Lease place(Lease cell) {
        CellRow row = cells.computeIfAbsent(cell.getCell(), unused -> new CellRow());
        row.lease = cell.toBuilder().setRealm(REALM).setFence(++lastFence).build();
        row.written = -1;
        return row.lease;
    }

    /** Removes a cell, as world does, unless it has an entity. */
    public boolean removeIfEmpty(long cell) {
        return entities.values().stream().noneMatch(stored -> stored.cell() == cell && stored.present())
                && cells.remove(cell) != null;
    }

    /** Names another cell for a character that is out of the world, as world does. */
    public void readmit(long character, long cell) {
        Stored was = stored(character);
        entities.put(character, new Stored(cell, was.epoch() + 1, was.state(), false));
    }

    /** The number of players in each of a map's lines, or in each of its instances if the given copy is one. */
    public Map<Copy, Integer> populations(String map, Copy like) {
        Map<Copy, Integer> players = new HashMap<>();
        cells.forEach((cell, row) -> {
            if (row.lease.getMap().equals(map) && Copies.isInstance(row.lease.getCopy()) == Copies.isInstance(like)) {
                long count = entities.entrySet().stream()
                        .filter(it -> Ids.isCharacter(it.getKey())
                                && it.getValue().cell() == cell
                                && it.getValue().present())
                        .count();
                players.merge(row.lease.getCopy(), (int) count, Integer::sum);
            }
        });
        return players;
    }

    /** Whether an entity has been moved to a cell that has not claimed it yet. */
    public boolean hasArrivals() {
        return cells.values().stream().anyMatch(row -> !row.arrivals.isEmpty());
    }

    /** Adds a character that is out of the world, as world does. */
    public long admit(String name, long cell, ByteString state) {
        long id = Ids.character(REALM, ++lastSerial);
        names.put(id, name);
        ledger.holders.put(id, ledger.holder(id));
        entities.put(id, new Stored(cell, 1, state, false));
        return id;
    }

    /** A cell reads the name when the character next comes in. */
    public void rename(long character, String name) {
        names.put(character, name);
    }

    /** Returns the first of that many serial numbers. */
    public long reserveSerials(int count) {
        lastSerial += count;
        return lastSerial - count + 1;
    }

    /** Empty for what is no character. */
    public String nameOf(long id) {
        return names.getOrDefault(id, "");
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
        if (row.lease.getFence() != request.getLease().getFence() || row.written > 0) {
            return FENCED;
        }
        row.written = 0;
        row.arrivals.clear();
        ledger.catalogue = request.getCatalogue();
        CellResult.Builder result = done(true);
        request.getOriginsMap().forEach((origin, state) -> {
            if (origins.add(List.of(row.lease.getSpace(), origin))) {
                entities.put(Ids.thing(REALM, ++lastSerial), new Stored(cell, 1, state, true));
            }
        });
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
        if (row.lease.getFence() != checkpoint.getLease().getFence()
                || !(repeat || checkpoint.getNumber() == row.written + 1)) {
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
            if (stored == null || stored.cell() != cell) {
                continue;
            }
            if (stored.present() || hasRoom(row.lease, checkpoint.getCapacity())) {
                entities.put(
                        id, stored.present() ? stored : new Stored(cell, stored.epoch() + 1, stored.state(), true));
                result.addEntities(entity(id));
            } else {
                readmit(id, 0);
            }
        }
        if (checkpoint.getCapacity() > 0) {
            populations(row.lease.getMap(), Copies.ANY_LINE)
                    .forEach((line, players) -> result.putLines(line.getLine(), players));
        }
        return result.addAllArrivals(row.arrivals).build();
    }

    /** With cell 0, a commit from outside, which needs no fence. */
    public CommitResult commit(Lease writer, Commit commit) {
        boolean holdsFence =
                writer.getCell() == 0 || row(writer.getCell()).lease.getFence() == writer.getFence();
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
                origins.remove(List.<Object>of(row(cell).lease.getSpace(), write.getLostOrigin()));
                ledger.holders.computeIfPresent(id, (unused, holder) -> holder.getAssetsCount() == 0 ? null : holder);
            }
            case RESTS -> entities.put(id, new Stored(cell, write.getEpoch() + 1, write.getState(), false));
            case MOVES, CROSSES -> {
                long to = takes(row(cell).lease, write) ? write.getTo().getCell() : cell;
                entities.put(id, new Stored(to, write.getEpoch() + 1, write.getState(), true));
                row(to).arrivals.add(id);
            }
            default -> entities.put(id, new Stored(cell, write.getEpoch(), write.getState(), true));
        }
    }

    private boolean takes(Lease from, EntityWrite write) {
        Lease to = row(write.getTo().getCell()).lease;
        return write.getFate() == EntityWrite.Fate.CROSSES
                ? to.getFence() == write.getTo().getFence()
                : to.getFence() != 0 && (to.getSpace() == from.getSpace() || hasRoom(to, write.getToCapacity()));
    }

    private boolean hasRoom(Lease in, int capacity) {
        return capacity == 0 || populations(in.getMap(), in.getCopy()).getOrDefault(in.getCopy(), 0) < capacity;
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

    /** For a cell that is gone, one that has no fence. */
    private CellRow row(long cell) {
        return Objects.requireNonNullElseGet(cells.get(cell), CellRow::new);
    }
}
