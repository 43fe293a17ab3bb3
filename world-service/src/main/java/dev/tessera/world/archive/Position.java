package dev.tessera.world.archive;

import dev.tessera.protocol.events.JournalEntry;

/** A place in a realm's journal. */
public record Position(long generation, long sequence) {
    public static final Position START = new Position(0, 0);

    public static Position of(JournalEntry entry) {
        return new Position(entry.getGeneration(), entry.getSequence());
    }

    public boolean isAfter(Position other) {
        return generation > other.generation || (generation == other.generation && sequence > other.sequence);
    }

    /** Whether this is the next entry, or the start of a later generation. */
    boolean follows(Position other) {
        return sequence == 0
                ? generation > other.generation
                : equals(new Position(other.generation, other.sequence + 1));
    }
}
