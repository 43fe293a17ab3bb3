package dev.tessera.tests.contract;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.state.Lease;
import dev.tessera.simulation.port.CellStore;
import dev.tessera.testkit.internal.MemoryStore;
import dev.tessera.testkit.internal.StoreLink;

class MemoryCellStoreTest extends CellStoreContract {
    private final MemoryStore memory = new MemoryStore(System::currentTimeMillis);

    @Override
    CellStore store() {
        return new StoreLink(memory, Runnable::run);
    }

    @Override
    Lease place(String map) {
        return memory.place(map.equals("meadow") ? 1 : 2, map);
    }

    @Override
    long admit(String name, long cell) {
        return memory.admit(name, cell, ByteString.EMPTY);
    }
}
