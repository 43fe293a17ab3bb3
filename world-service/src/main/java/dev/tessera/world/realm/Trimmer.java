package dev.tessera.world.realm;

import dev.tessera.store.leader.Term;
import dev.tessera.store.outbox.Outbox;
import dev.tessera.store.realm.RealmRecords;
import dev.tessera.store.realm.RealmStatus;
import dev.tessera.world.archive.Archive;
import dev.tessera.world.archive.Position;
import dev.tessera.world.leader.Duty;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Trims each outbox to what is not archived yet, and has the relay send again what never arrived. */
@Component
final class Trimmer implements Duty {
    private static final int ROUNDS_BEFORE_RESENDING = 20;

    private record Progress(Position cursor, int stalledRounds) {}

    private final Realms realms;
    private final Archive archive;
    private final RealmRecords records;
    private final Outbox outbox;
    private final Relay relay;
    private final Map<Integer, Progress> progress = new HashMap<>();
    private volatile long unarchived;

    Trimmer(Realms realms, Archive archive, RealmRecords records, Outbox outbox, Relay relay, MeterRegistry meters) {
        this.realms = realms;
        this.archive = archive;
        this.records = records;
        this.outbox = outbox;
        this.relay = relay;
        meters.gauge("tessera.world.outbox.entries", this, trimmer -> (double) trimmer.unarchived);
    }

    @Override
    public void round(Term term) {
        realms.refresh();
        unarchived = realms.ids().stream().mapToLong(this::trim).sum();
    }

    @Override
    public Duration interval() {
        return Duration.ofMillis(500);
    }

    private long trim(int realm) {
        Position cursor = archive.cursor(realm);
        RealmStatus status = records.status(realm);
        if (status.paused()) {
            return 0;
        }
        archive.raiseSerial(realm, status.serial());
        Progress last = progress.getOrDefault(realm, new Progress(Position.START, 0));
        boolean moved = !cursor.equals(last.cursor());
        if (moved) {
            outbox.trim(realm, cursor.generation(), cursor.sequence());
        }
        int stalledRounds = !moved && relay.relayed(realm).isAfter(cursor) ? last.stalledRounds() + 1 : 0;
        if (stalledRounds == ROUNDS_BEFORE_RESENDING) {
            relay.rewind(realm);
        }
        progress.put(realm, new Progress(cursor, stalledRounds % ROUNDS_BEFORE_RESENDING));
        return status.sequence() - cursor.sequence();
    }
}
