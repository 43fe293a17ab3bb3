package dev.tessera.world.resident;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.tessera.protocol.state.LiveState;
import dev.tessera.store.placement.CellDirectory;
import dev.tessera.store.placement.CellEntry;
import dev.tessera.store.realm.RealmRecords;
import dev.tessera.store.realm.RealmStatus;
import dev.tessera.store.resident.Residents;
import dev.tessera.world.archive.Archive;
import dev.tessera.world.archive.Purges;
import dev.tessera.world.realm.Realms;
import dev.tessera.world.zones.RegisteredZone;
import dev.tessera.world.zones.ZoneRegistry;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Brings a character into Redis from the archive, which has nothing of a new one. Only for the leader; thread-safe. */
@Component
public final class Admissions {
    private static final int TRIES = 5;

    private final Realms realms;
    private final RealmRecords records;
    private final Archive archive;
    private final Purges purges;
    private final Residents residents;
    private final CellDirectory directory;
    private final ZoneRegistry registry;

    Admissions(
            Realms realms,
            RealmRecords records,
            Archive archive,
            Purges purges,
            Residents residents,
            CellDirectory directory,
            ZoneRegistry registry) {
        this.realms = realms;
        this.records = records;
        this.archive = archive;
        this.purges = purges;
        this.residents = residents;
        this.directory = directory;
        this.registry = registry;
    }

    /**
     * Blocks. Throws if it cannot be done now; it is safe to try again.
     *
     * @throws NoSuchElementException if the character is purged
     */
    public void admit(int realm, long character, String name) {
        realms.ensure(realm);
        for (int i = 0; i < TRIES; i++) {
            RealmStatus status = records.status(realm);
            if (status.paused()) {
                break;
            }
            if (purges.contains(realm, character)) {
                throw new NoSuchElementException("Character " + character + " is purged");
            }
            Archive.Archived archived = archive.holder(realm, character);
            long cell = cellFor(realm, mapOf(archived.restingState()));
            if (residents.admit(status, name, archived.holder(), archived.restingState(), cell)) {
                return;
            }
        }
        throw new IllegalStateException("Realm " + realm + " is not open");
    }

    /** On the map where the character was, if the game still has it, or else where new characters begin. */
    private long cellFor(int realm, String lastMap) {
        List<RegisteredZone> zones = registry.zones();
        List<CellEntry> cells = directory.cells(realm);
        return Stream.concat(
                        Stream.of(lastMap),
                        zones.stream().map(zone -> zone.game().getStartMap()))
                .filter(map -> zones.stream().anyMatch(zone -> zone.map(map).isPresent()))
                .findFirst()
                .flatMap(map ->
                        cells.stream().filter(cell -> cell.map().equals(map)).findFirst())
                .orElseThrow(() -> new IllegalStateException("No zone has told which maps exist"))
                .id();
    }

    private static String mapOf(ByteString restingState) {
        try {
            return LiveState.parseFrom(restingState).getMap();
        } catch (InvalidProtocolBufferException e) {
            // The cell that loads it will report it.
            return "";
        }
    }
}
