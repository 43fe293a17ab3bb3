package dev.tessera.simulation.port;

import dev.tessera.protocol.state.CellResult;
import dev.tessera.protocol.state.Checkpoint;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.protocol.state.Holder;
import dev.tessera.protocol.state.Lease;
import dev.tessera.protocol.state.LoadRequest;
import java.util.function.Consumer;

/** One cell's way to the store. Each operation is answered exactly once, if only with {@code UNKNOWN}. */
public interface CellStore {
    void load(LoadRequest request, Consumer<CellResult> answer);

    void checkpoint(Checkpoint checkpoint, Consumer<CellResult> answer);

    void commit(Lease lease, Commit commit, Consumer<CommitResult> answer);

    /**
     * Reports the holder whenever it may have changed, perhaps twice or out of order, until the returned action is run.
     *
     * @param isNew no commit can have named the holder yet
     */
    Runnable watch(long holder, boolean isNew, Consumer<Holder> listener);
}
