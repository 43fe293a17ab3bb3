package dev.tessera.world.archive;

import dev.tessera.protocol.events.JournalEntry;
import dev.tessera.store.realm.RealmStatus;
import dev.tessera.store.resident.StoredCharacter;

/** A place in a realm's journal. */
public record Position(long generation, long sequence) {
    public static final Position START = new Position(0, 0);

    public static Position of(JournalEntry entry) {
        return new Position(entry.getGeneration(), entry.getSequence());
    }

    public static Position of(RealmStatus status) {
        return new Position(status.generation(), status.sequence());
    }

    public static Position of(StoredCharacter stored) {
        return new Position(stored.generation(), stored.sequence());
    }

    public boolean isAfter(Position other) {
        return generation > other.generation || (generation == other.generation && sequence > other.sequence);
    }

    /** Whether this is the next entry, or the start of a later generation. */
    public boolean follows(Position other) {
        return sequence == 0
                ? generation > other.generation
                : equals(new Position(other.generation, other.sequence + 1));
    }
}
