package dev.tessera.world.resident;

import dev.tessera.store.leader.Term;
import dev.tessera.store.realm.RealmRecords;
import dev.tessera.store.realm.RealmStatus;
import dev.tessera.store.resident.Residents;
import dev.tessera.world.archive.Archive;
import dev.tessera.world.archive.Position;
import dev.tessera.world.leader.Duty;
import dev.tessera.world.realm.Realms;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;

/** Takes characters that have long been offline out of Redis, once the archive has all of them. */
@Component
final class Evictor implements Duty {
    private static final int PER_ROUND = 200;

    @ConfigurationProperties("tessera.world")
    record Settings(@DefaultValue("7d") Duration evictAfter) {
        Settings {
            if (evictAfter.toSeconds() < 1) {
                throw new IllegalArgumentException("TESSERA_WORLD_EVICT_AFTER must be 1s or more.");
            }
        }
    }

    /** Where the journal stood at some time: once the archive is there, it knows where all who had left were. */
    private record Mark(Position position, Instant at) {}

    private final Realms realms;
    private final RealmRecords records;
    private final Residents residents;
    private final Archive archive;
    private final Clock clock;
    private final Duration evictAfter;
    private final Counter evictions;
    private final Map<Integer, Mark> marks = new HashMap<>();

    Evictor(
            Realms realms,
            RealmRecords records,
            Residents residents,
            Archive archive,
            Clock clock,
            Settings settings,
            MeterRegistry meters) {
        this.realms = realms;
        this.records = records;
        this.residents = residents;
        this.archive = archive;
        this.clock = clock;
        this.evictAfter = settings.evictAfter();
        this.evictions = meters.counter("tessera.world.evictions");
    }

    @Override
    public void round(Term term) {
        for (int realm : realms.ids()) {
            Mark mark = marks.get(realm);
            if (mark != null && mark.position().isAfter(archive.cursor(realm))) {
                continue;
            }
            if (mark != null) {
                evict(realm, mark.at().minus(evictAfter));
            }
            Instant now = clock.instant();
            RealmStatus status = records.status(realm);
            marks.put(realm, new Mark(new Position(status.generation(), status.sequence()), now));
        }
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(1);
    }

    private void evict(int realm, Instant restingBefore) {
        for (long character : residents.restingSince(realm, restingBefore, PER_ROUND)) {
            if (residents.evict(
                    realm,
                    character,
                    restingBefore,
                    archive.holder(realm, character).holder().getVersion())) {
                evictions.increment();
            }
        }
    }
}
