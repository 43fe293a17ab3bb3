package dev.tessera.testkit.internal;

import dev.tessera.protocol.state.CellResult;
import dev.tessera.protocol.state.Checkpoint;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.protocol.state.EntityWrite;
import dev.tessera.protocol.state.Holder;
import dev.tessera.protocol.state.Lease;
import dev.tessera.protocol.state.LoadRequest;
import dev.tessera.simulation.port.CellStore;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One cell's way to a {@link MemoryStore}, with the faults that a network has. For one thread. */
public final class StoreLink implements CellStore {
    public enum Fault {
        NONE,
        /** Nothing reaches the store. */
        CUT,
        /** All reaches the store, but the cell hears nothing. */
        LOSES_REPLIES
    }

    public Fault fault = Fault.NONE;

    private final MemoryStore store;
    private final Executor later;
    private final List<Runnable> held = new ArrayList<>();
    private boolean holding;
    private boolean holdsDeparture;

    public StoreLink(MemoryStore store, Executor later) {
        this.store = store;
        this.later = later;
    }

    /** While held, checkpoints are on their way but have not arrived. */
    public void holdCheckpoints(boolean hold) {
        holding = hold;
        if (!hold) {
            held.forEach(later::execute);
            held.clear();
            holdsDeparture = false;
        }
    }

    /** Whether an entity is on its way to another cell in a checkpoint that is held. */
    public boolean holdsDeparture() {
        return holdsDeparture;
    }

    @Override
    public void load(LoadRequest request, Consumer<CellResult> answer) {
        later.execute(() -> call(() -> store.load(request), CellResult.getDefaultInstance(), answer));
    }

    @Override
    public void checkpoint(Checkpoint checkpoint, Consumer<CellResult> answer) {
        holdsDeparture |= holding && checkpoint.getWritesList().stream().anyMatch(EntityWrite::hasTo);
        Executor way = holding ? held::add : later;
        way.execute(() -> call(() -> store.checkpoint(checkpoint), CellResult.getDefaultInstance(), answer));
    }

    @Override
    public void commit(Lease lease, Commit commit, Consumer<CommitResult> answer) {
        later.execute(() -> call(() -> store.commit(lease, commit), CommitResult.getDefaultInstance(), answer));
    }

    @Override
    public Runnable watch(long holder, boolean isNew, Consumer<Holder> listener) {
        return store.watch(holder, changed -> later.execute(() -> listener.accept(changed)));
    }

    /** @param unknown the default result, whose status is UNKNOWN */
    private <R> void call(Supplier<R> operation, R unknown, Consumer<R> answer) {
        R result = fault == Fault.CUT ? unknown : operation.get();
        R heard = fault == Fault.NONE ? result : unknown;
        later.execute(() -> answer.accept(heard));
    }
}
