package dev.tessera.world.realm;

import dev.tessera.events.EventBus;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.events.JournalEntry;
import dev.tessera.store.commit.Commits;
import dev.tessera.store.leader.Term;
import dev.tessera.store.realm.RealmRecords;
import dev.tessera.store.realm.RealmStatus;
import dev.tessera.world.archive.Archive;
import dev.tessera.world.archive.Position;
import dev.tessera.world.leader.Duty;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Ends the pause into which a realm falls whenever Redis restarts, fails over or is wiped. If Redis may have lost
 * writes, the archive first catches up, what Redis lacks is put back, and the generation rises.
 */
@Component
final class Opener implements Duty {
    private static final Logger LOG = LoggerFactory.getLogger(Opener.class);
    private static final int PAGE = 500;

    /** Far more serial numbers than can have been given out since the archive last noted them. */
    private static final long SERIAL_MARGIN = 1 << 24;

    /** A pause's closing entry, sent into the journal and not yet seen in the archive. */
    private record Closing(Term term, String history, long generation) {}

    private final Realms realms;
    private final RealmRecords records;
    private final Archive archive;
    private final Relay relay;
    private final EventBus events;
    private final Clock clock;
    private final Map<Integer, Closing> closings = new HashMap<>();

    Opener(Realms realms, RealmRecords records, Archive archive, Relay relay, EventBus events, Clock clock) {
        this.realms = realms;
        this.records = records;
        this.archive = archive;
        this.relay = relay;
        this.events = events;
        this.clock = clock;
    }

    @Override
    public void round(Term term) {
        for (int realm : realms.ids()) {
            RealmStatus status = records.status(realm);
            if (!status.leader().equals(term.id())) {
                records.takeOver(term, realm);
            }
            if (status.paused()) {
                reopen(term, status);
            } else {
                closings.remove(realm);
            }
        }
    }

    @Override
    public Duration interval() {
        return Duration.ofMillis(200);
    }

    private void reopen(Term term, RealmStatus status) {
        int realm = status.realm();
        Position inRedis = new Position(status.generation(), status.sequence());
        Position archived = archive.cursor(realm);
        Closing closing = closings.get(realm);
        if (archived.equals(Position.START) && inRedis.equals(Position.START)) {
            archive.begin(realm);
            records.open(term, status, 1, 0);
        } else if (closing == null && isWhole(status, inRedis, archived)) {
            records.open(term, status, status.generation(), 0);
            LOG.info("Realm {} goes on: Redis has lost nothing", realm);
        } else if (archived.equals(Position.START)) {
            throw new IllegalStateException("Redis holds realm " + realm + ", but PostgreSQL has no archive of it:"
                    + " they are not of the same installation");
        } else if (closing == null
                || !closing.term().equals(term)
                || !closing.history().equals(status.history())) {
            closeGeneration(term, status, Math.max(status.generation(), archived.generation()) + 1);
        } else if (archived.generation() == closing.generation()) {
            restore(term, realm, inRedis);
            records.open(term, status, closing.generation(), archive.serial(realm) + SERIAL_MARGIN);
            closings.remove(realm);
            LOG.warn("Realm {} is rebuilt from the archive, as generation {}", realm, closing.generation());
        } else {
            // Sent again in case Kafka lost it; the archive skips repeats.
            closeGeneration(term, status, closing.generation());
        }
    }

    private boolean isWhole(RealmStatus status, Position inRedis, Position archived) {
        return status.generation() == archived.generation()
                && !archived.isAfter(inRedis)
                && !status.promoted()
                && (status.sameProcess() || records.syncsEveryWrite());
    }

    /** When the archive has the closing entry, it has all that Kafka or the outbox ever had of earlier generations. */
    private void closeGeneration(Term term, RealmStatus status, long generation) {
        int realm = status.realm();
        Closing closing = new Closing(term, status.history(), generation);
        if (!closing.equals(closings.get(realm))) {
            relay.rewind(realm);
        }
        relay.catchUp(realm);
        events.publishAndWait(List.of(ClusterEvent.newBuilder()
                .setId("journal/" + realm + "/" + generation + "-0")
                .setRealm(realm)
                .setAt(clock.millis())
                .setJournalEntry(JournalEntry.newBuilder().setGeneration(generation))
                .build()));
        closings.put(realm, closing);
    }

    private void restore(Term term, int realm, Position inRedis) {
        // A wiped Redis has no characters to mend: each is loaded when it is needed.
        boolean characters = !inRedis.equals(Position.START);
        List<Long> page = List.of(0L);
        while (!page.isEmpty()) {
            page = archive.holdersChangedAfter(realm, inRedis, characters, page.get(page.size() - 1), PAGE);
            page.forEach(
                    id -> records.restore(term, realm, archive.holder(realm, id).holder()));
        }
        List<String> keys = archive.recentKeysAfter(realm, inRedis, Commits.KEY_LIFETIME);
        for (int from = 0; from < keys.size(); from += PAGE) {
            records.remember(realm, keys.subList(from, Math.min(keys.size(), from + PAGE)));
        }
    }
}
