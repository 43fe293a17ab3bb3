package dev.tessera.simulation.handler;

import dev.tessera.game.Item;
import dev.tessera.protocol.goods.Slot;
import dev.tessera.protocol.goods.Unique;
import dev.tessera.protocol.state.Commit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** What one commit does to its entity's unique items. Several changes to one item become one write. */
final class ItemChanges {
    /** @param to who has it afterwards; 0 for nobody */
    private record Change(Unique was, Unique next, long to) {}

    private final long owner;
    private final Map<Long, Change> changes = new LinkedHashMap<>();

    ItemChanges(long owner) {
        this.owner = owner;
    }

    void change(Item item, UnaryOperator<Unique> how) {
        Change last = last(item);
        changes.put(item.id().value(), new Change(last.was(), how.apply(last.next()), last.to()));
    }

    void pass(Item item, long to) {
        Change last = last(item);
        Turn.expect(last.to() == owner, "The commit has already given away or destroyed item " + item.id() + ".");
        changes.put(item.id().value(), new Change(last.was(), last.next().in(Slot.BAG), to));
    }

    boolean includes(Item item) {
        return changes.containsKey(item.id().value());
    }

    /** The most that they will add. */
    int legs() {
        return 2 * changes.size();
    }

    void addTo(Commit.Builder commit) {
        for (Change change : changes.values()) {
            if (change.to() == owner) {
                change.was().replace(commit, owner, change.next());
                continue;
            }
            change.was().take(commit, owner);
            if (change.to() != 0) {
                change.next().give(commit, change.to());
            }
        }
    }

    private Change last(Item item) {
        if (!(item instanceof HeldItem held)) {
            throw new IllegalArgumentException("An item must come from Self.items or Self.requireItem.");
        }
        return changes.getOrDefault(item.id().value(), new Change(held.unique(), held.unique(), owner));
    }
}
