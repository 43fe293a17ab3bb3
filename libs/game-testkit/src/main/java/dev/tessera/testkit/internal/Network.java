package dev.tessera.testkit.internal;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.Executor;

/** Holds whatever is on its way between the parts of a simulated cluster. For one thread. */
public final class Network {
    /** Keeps the order of what it carries, whatever its delay does. */
    public final class Wire implements Executor {
        public long delayMillis;

        /** While set, all that is sent is lost. */
        public boolean cut;

        private long lastDueMillis;

        @Override
        public void execute(Runnable delivery) {
            if (!cut) {
                lastDueMillis = Math.max(lastDueMillis, nowMillis + delayMillis);
                parcels.add(new Parcel(lastDueMillis, ++sent, delivery));
            }
        }
    }

    private record Parcel(long dueMillis, long number, Runnable delivery) {}

    private final Queue<Parcel> parcels =
            new PriorityQueue<>(Comparator.comparingLong(Parcel::dueMillis).thenComparingLong(Parcel::number));
    private final Map<List<Object>, Wire> wires = new HashMap<>();
    private long nowMillis;
    private long sent;

    /** Between the cells with these ids, one way. */
    public Wire border(long fromCell, long toCell) {
        return wire("border", fromCell, toCell);
    }

    /** From world to a cell. */
    public Wire orders(long cell) {
        return wire("orders", cell);
    }

    /** Between a cell and the store, both ways. */
    public Wire store(long cell) {
        return wire("store", cell);
    }

    /** From the cells to a player's gateway. */
    public Wire gateway(long character) {
        return wire("gateway", character);
    }

    void advanceTo(long millis) {
        nowMillis = Math.max(nowMillis, millis);
    }

    /** Delivers all that is due, and what that causes. Returns whether there was anything. */
    boolean deliver() {
        boolean any = false;
        while (!parcels.isEmpty() && parcels.element().dueMillis() <= nowMillis) {
            parcels.remove().delivery().run();
            any = true;
        }
        return any;
    }

    private Wire wire(Object... name) {
        return wires.computeIfAbsent(List.of(name), unused -> new Wire());
    }
}
