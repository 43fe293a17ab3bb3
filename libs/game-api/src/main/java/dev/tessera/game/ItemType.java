package dev.tessera.game;

import java.time.Duration;

/** A sort of item. Unless changed, any number share one slot, and players may trade, mail and bank it. */
public interface ItemType {
    /** The most that one character can hold, in all its containers. */
    ItemType limit(long most);

    /** How many share a slot. */
    ItemType stacksTo(long size);

    /** No player can pass it on. A commit of the game's still can. */
    ItemType bound();

    /** Each one is an {@link Item} with an id, and with data of at most 1 KiB that starts as given. */
    ItemType unique(Record initialData);

    /** For a unique type: each one is destroyed this long after it was created. */
    ItemType lasts(Duration lifetime);
}
