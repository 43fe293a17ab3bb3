package dev.tessera.infra.chaos.audit;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Each key and each source is in the ledger once, and the ledger is the commits of a journal that has no gaps. */
record LedgerCheck(Books books, Findings findings) {

    void run() {
        checkRepeats();
        checkJournal();
        checkCopy();
    }

    private void checkRepeats() {
        Set<String> keys = new HashSet<>();
        Set<String> sources = new HashSet<>();
        for (Books.Entry entry : books.ledger()) {
            boolean paidBefore = !entry.source().isEmpty() && !sources.add(entry.source());
            if (!keys.add(entry.key())) {
                findings.add(Breach.DUPLICATED, entry.key() + " applied again at " + entry.place());
            } else if (paidBefore) {
                findings.add(Breach.DUPLICATED, entry.source() + " paid again at " + entry.place());
            }
        }
    }

    /** Arrivals and departures take sequence numbers too, so only the journal can show a gap. */
    private void checkJournal() {
        Books.Place last = new Books.Place(0, 0);
        for (Books.Place place : books.journal().headMap(books.head(), true).keySet()) {
            // A later generation begins with a closing entry that is numbered 0.
            boolean follows = place.generation() == last.generation()
                    ? place.sequence() == last.sequence() + 1
                    : place.sequence() <= 1;
            if (!follows) {
                findings.add(Breach.SEQUENCE_GAPS, "the journal goes from " + last + " to " + place);
            }
            last = place;
        }
        if (!last.equals(books.head())) {
            findings.add(Breach.SEQUENCE_GAPS, "the journal ends at " + last + ", but the outbox at " + books.head());
        }
    }

    private void checkCopy() {
        Map<Books.Place, String> uncopied = new TreeMap<>(books.journal());
        uncopied.values().removeIf(String::isEmpty);
        for (Books.Entry entry : books.ledger()) {
            if (!entry.key().equals(uncopied.remove(entry.place()))) {
                findings.add(Breach.SEQUENCE_GAPS, "the journal lacks " + entry.key() + " at " + entry.place());
            }
        }
        uncopied.forEach(
                (place, key) -> findings.add(Breach.SEQUENCE_GAPS, "the ledger lacks " + key + " at " + place));
    }
}
