package dev.tessera.infra.chaos.audit;

import dev.tessera.protocol.state.Leg;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;

/**
 * What the stores hold once all is quiet.
 *
 * @param head the last entry that Redis appended to the outbox
 * @param journal the entries in Kafka, each with its commit's key or else an empty one
 * @param appliedKeys the requests' commits that Redis remembers as applied
 * @param keysSinceMillis Redis must remember all that applied after this time of day
 */
public record Books(
        Place head,
        NavigableMap<Place, String> journal,
        List<Entry> ledger,
        Set<String> appliedKeys,
        long keysSinceMillis,
        Map<Holding, Long> inRedis,
        Map<Holding, Long> inArchive) {

    /** A position in the journal. */
    public record Place(long generation, long sequence) implements Comparable<Place> {
        @Override
        public int compareTo(Place other) {
            return generation == other.generation
                    ? Long.compare(sequence, other.sequence)
                    : Long.compare(generation, other.generation);
        }

        @Override
        public String toString() {
            return generation + "-" + sequence;
        }
    }

    /** A commit in the ledger. */
    public record Entry(Place place, String key, String source, long atMillis, List<Leg> legs) {}

    public record Holding(long holder, String asset) {
        static Holding of(Leg leg) {
            return new Holding(leg.getHolder(), leg.getAsset());
        }
    }
}
