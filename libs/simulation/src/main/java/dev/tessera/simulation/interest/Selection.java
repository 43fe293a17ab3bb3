package dev.tessera.simulation.interest;

import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.entity.Appearance;
import dev.tessera.simulation.entity.Body;
import dev.tessera.simulation.entity.Entities;
import dev.tessera.simulation.entity.Real;
import dev.tessera.simulation.rules.KindRules;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Decides which entities a view has: all in sight, or in a crowd the most relevant and then the nearest. */
final class Selection {
    /** A view with more in sight than it holds is ranked anew only this often, since that looks at them all. */
    private static final int RANKING_TICKS = 5;

    private static final long FOCUS = KindRules.MAX_RELEVANCE + 1;
    private static final int INDEX_BITS = 24;
    private static final int DISTANCE_BITS = 24;
    private static final double RANKS_PER_METRE = 256;

    private final CellContext cell;
    private final Entities entities;

    private final List<Body> newcomers = new ArrayList<>();

    /** Each is a slot of the view, or the complement of a place among the newcomers. */
    private final IntArrayList inSight = new IntArrayList();

    private long[] ranks = new long[0];

    /** By slot, the mark of the last view that kept it. */
    private long[] keptBy = new long[0];

    private long mark;
    private int firstFreeSlot;

    Selection(CellContext cell, Entities entities) {
        this.cell = cell;
        this.entities = entities;
    }

    /** Adds the entities that enter. Those that leave stay in the view, but are not {@link #isKept kept}. */
    void update(Real viewer, View view) {
        boolean ranking = !view.overfull || view.jumpsTo(viewer) || Beats.isDue(cell.tick, viewer.id, RANKING_TICKS);
        mark++;
        firstFreeSlot = 1;
        for (int slot = 1; slot < view.end; slot++) {
            Body body = view.bodies[slot];
            if (body == null) {
                continue;
            }
            if (body.removed) {
                body = replace(view, slot, body);
            }
            if (ranking) {
                body.appearance.markedBy = mark;
                body.appearance.markedAt = slot;
            } else if (isInSight(viewer, body)) {
                keep(slot);
            }
        }
        if (ranking) {
            choose(viewer, view);
        }
    }

    /** Of the view that was last updated. */
    boolean isKept(int slot) {
        return slot < keptBy.length && keptBy[slot] == mark;
    }

    /** A ghost has become a real, or the other way round. No update has a name, so one with a new name enters anew. */
    private Body replace(View view, int slot, Body removed) {
        Body next = entities.body(removed.id);
        if (next == null || !next.name.equals(removed.name)) {
            return removed;
        }
        view.bodies[slot] = next;
        view.sent[slot] = Appearance.UNKNOWN;
        return next;
    }

    private boolean isInSight(Real viewer, Body other) {
        double sight = entities.sightMetres();
        return !other.removed
                && !other.despawned
                && other.distanceSquared(viewer.x, viewer.y) <= sight * sight
                && (!other.hidden || isExposed(other, viewer));
    }

    /** If the game's test fails, the entity stays hidden. */
    private boolean isExposed(Body hidden, Real viewer) {
        if (hidden.kind.traits().seenWhileHidden() == null) {
            return false;
        }
        String label = hidden.kind() + ".seenWhileHidden";
        cell.host.handlerStarted(label, hidden.id, 0);
        try {
            return hidden.isExposedTo(viewer);
        } catch (Throwable failure) {
            cell.host.handlerFailed(label, hidden.id, failure);
            return false;
        } finally {
            cell.host.handlerEnded();
        }
    }

    private void choose(Real viewer, View view) {
        double enterSquared = cell.map.viewRadiusMetres() * cell.map.viewRadiusMetres();
        inSight.clear();
        newcomers.clear();
        entities.forEachWithin(viewer.x, viewer.y, entities.sightMetres(), other -> {
            if (other.appearance.markedBy == mark) {
                if (!other.hidden || isExposed(other, viewer)) {
                    inSight.add(other.appearance.markedAt);
                }
            } else if (other.id != viewer.id
                    && (other.distanceSquared(viewer.x, viewer.y) <= enterSquared || isSeen(view, other))
                    && (!other.hidden || isExposed(other, viewer))) {
                inSight.add(~newcomers.size());
                newcomers.add(other);
            }
        });
        int cap = cell.map.viewCap();
        int count = inSight.size();
        view.overfull = count > cap;
        if (count <= cap / 2) {
            for (int index = 0; index < count; index++) {
                admit(view, index, true);
            }
            return;
        }
        rank(viewer, view);
        for (int place = 0; place < Math.min(count, cap); place++) {
            admit(view, (int) ranks[place] & ((1 << INDEX_BITS) - 1), place < cap / 2);
        }
    }

    /** Those already in view count as a little nearer, so that two at about the same distance do not take turns. */
    private void rank(Real viewer, View view) {
        if (ranks.length < inSight.size()) {
            ranks = new long[2 * inSight.size()];
        }
        Map<Long, Long> focusEnds = viewer.player().getFocusEndsMap();
        for (int index = 0; index < inSight.size(); index++) {
            int found = inSight.getInt(index);
            Body other = found < 0 ? newcomers.get(~found) : Objects.requireNonNull(view.bodies[found]);
            boolean focused = !focusEnds.isEmpty() && focusEnds.getOrDefault(other.id, 0L) > cell.nowMillis();
            long irrelevance = FOCUS - (focused ? FOCUS : other.kind.relevance());
            double metres = Math.sqrt(other.distanceSquared(viewer.x, viewer.y))
                    + (isSeen(view, other) ? 0 : Entities.VIEW_HYSTERESIS_METRES);
            ranks[index] = (((irrelevance << DISTANCE_BITS) | (long) (metres * RANKS_PER_METRE)) << INDEX_BITS) | index;
        }
        int cap = Math.min(inSight.size(), cell.map.viewCap());
        moveLowestFirst(cap, inSight.size());
        moveLowestFirst(cell.map.viewCap() / 2, cap);
    }

    /** Quickselect: a view needs to know who makes the cut, not in which order. No two ranks are equal. */
    private void moveLowestFirst(int wanted, int count) {
        int from = 0;
        int to = count - 1;
        while (from < to && wanted < count) {
            long pivot = ranks[wanted];
            int low = from;
            int high = to;
            while (low <= high) {
                if (ranks[low] < pivot) {
                    low++;
                } else if (ranks[high] > pivot) {
                    high--;
                } else {
                    long swapped = ranks[low];
                    ranks[low++] = ranks[high];
                    ranks[high--] = swapped;
                }
            }
            from = high < wanted ? low : from;
            to = low > wanted ? high : to;
        }
    }

    private boolean isSeen(View view, Body other) {
        return other.appearance.markedBy == mark || (view.isNew() && view.inherited.contains(other.id));
    }

    private void admit(View view, int index, boolean detailed) {
        int slot = inSight.getInt(index);
        if (slot < 0) {
            slot = view.add(newcomers.get(~slot), firstFreeSlot);
            firstFreeSlot = slot + 1;
        }
        view.detailed[slot] = detailed;
        keep(slot);
    }

    private void keep(int slot) {
        if (slot >= keptBy.length) {
            keptBy = Arrays.copyOf(keptBy, 2 * slot);
        }
        keptBy[slot] = mark;
    }
}
