package dev.tessera.simulation.interest;

import dev.tessera.protocol.snapshot.EntityImage;
import dev.tessera.simulation.entity.Real;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** What one client has been told of: the entity in each of its slots. Slot 0 is the viewer's own. */
public final class View {
    static final int ABSENT = 0;

    /** The viewer as it was last sent; null before the first snapshot. */
    @Nullable
    EntityImage self;

    private final Object2IntMap<Real> slots = new Object2IntOpenHashMap<>();
    private final List<@Nullable Real> occupants = new ArrayList<>();
    private final LongArrayList seenTicks = new LongArrayList();
    private final IntArrayList freeSlots = new IntArrayList();

    public View() {
        occupants.add(null);
        seenTicks.add(0);
    }

    /** Whether the client has had no snapshot yet. */
    public boolean isNew() {
        return self == null;
    }

    int slotOf(Real entity) {
        return slots.getInt(entity);
    }

    int add(Real entity) {
        int slot = freeSlots.isEmpty() ? occupants.size() : freeSlots.popInt();
        if (slot == occupants.size()) {
            occupants.add(entity);
            seenTicks.add(0);
        }
        occupants.set(slot, entity);
        slots.put(entity, slot);
        return slot;
    }

    void keep(int slot, long tick) {
        seenTicks.set(slot, tick);
    }

    /** Frees the slots that were not kept on this tick. */
    void sweep(long tick, IntConsumer freed) {
        for (int slot = 1; slot < occupants.size(); slot++) {
            Real entity = occupants.get(slot);
            if (entity != null && seenTicks.getLong(slot) != tick) {
                slots.removeInt(entity);
                occupants.set(slot, null);
                freeSlots.push(slot);
                freed.accept(slot);
            }
        }
    }

    List<Real> entities() {
        List<Real> present = new ArrayList<>();
        for (Real entity : occupants) {
            if (entity != null) {
                present.add(entity);
            }
        }
        return present;
    }
}
