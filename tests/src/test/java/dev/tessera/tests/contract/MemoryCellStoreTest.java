package dev.tessera.tests.contract;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.space.Copies;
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
    Lease place(String map, int line) {
        long cell = (map.equals("meadow") ? 10L : 20L) + line;
        return memory.place(Lease.newBuilder()
                .setCell(cell)
                .setSpace(cell)
                .setMap(map)
                .setCopy(Copies.line(line))
                .build());
    }

    @Override
    Lease split(Lease cell) {
        return memory.place(cell.toBuilder().setCell(cell.getCell() + 100).build());
    }

    @Override
    boolean removeIfEmpty(Lease cell) {
        return memory.removeIfEmpty(cell.getCell());
    }

    @Override
    long admit(String name, long cell) {
        return memory.admit(name, cell, ByteString.EMPTY);
    }
}
