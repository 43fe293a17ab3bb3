package dev.tessera.simulation.interest;

import dev.tessera.protocol.snapshot.EntityImage;
import dev.tessera.simulation.entity.Body;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** What one client has been told of: the entity in each of its slots. Slot 0 is the viewer's own. */
public final class View {
    /** Further than this in one tick is a jump, to where the cell may not have the ghosts yet. */
    private static final double JUMP_METRES = 8;

    static final class Entry {
        final int slot;
        Body body;

        /** Null until the client has been told that it entered. */
        @Nullable
        EntityImage sent;

        /** Whether it is updated on every tick. */
        boolean detailed;

        boolean kept;

        Entry(int slot, Body body) {
            this.slot = slot;
            this.body = body;
        }
    }

    final List<Entry> entries = new ArrayList<>();

    /** The viewer as it was last sent; null before the first snapshot. */
    @Nullable
    EntityImage self;

    /** What the client saw in its last cell, which need not enter again from the inner radius. */
    Set<Long> inherited;

    /** More were in sight than it holds, when they were last ranked. */
    boolean overfull;

    private final IntArrayList freeSlots = new IntArrayList();
    private int lastSlot;

    public View(Collection<Long> inherited) {
        this.inherited = Set.copyOf(inherited);
    }

    /** Whether the client has had no snapshot yet. */
    public boolean isNew() {
        return self == null;
    }

    /** Whether the next snapshot shows other surroundings than the last. */
    public boolean jumpsTo(Body viewer) {
        return self == null || viewer.distanceSquared(self.x(), self.y()) > JUMP_METRES * JUMP_METRES;
    }

    /** The entities that the client sees. */
    public List<Long> ids() {
        return isNew()
                ? List.copyOf(inherited)
                : entries.stream().map(entry -> entry.body.id).toList();
    }

    Entry add(Body body) {
        Entry entry = new Entry(freeSlots.isEmpty() ? ++lastSlot : freeSlots.popInt(), body);
        entries.add(entry);
        return entry;
    }

    /** Frees the slots of the entries that are not kept. */
    void sweep(IntConsumer freed) {
        int size = 0;
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (entry.kept) {
                entries.set(size++, entry);
            } else {
                freeSlots.push(entry.slot);
                freed.accept(entry.slot);
            }
        }
        entries.subList(size, entries.size()).clear();
    }
}
