package dev.tessera.world.resident;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.tessera.protocol.state.LiveState;
import dev.tessera.store.holder.HolderFields;
import dev.tessera.store.resident.Residents;
import dev.tessera.store.resident.StoredCharacter;
import dev.tessera.world.archive.Archive;
import dev.tessera.world.archive.Position;
import dev.tessera.world.resident.Repair.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Sets a damaged character's bytes aside in PostgreSQL, and puts back its archived version. World has no game code to
 * read records with, so whatever differs from an archive that has caught up counts as damage. Thread-safe.
 */
@Component
public final class Repairs {
    private static final Logger LOG = LoggerFactory.getLogger(Repairs.class);
    private static final int LIVE_STATE_FORMAT = 1;

    private final Residents residents;
    private final Archive archive;

    Repairs(Residents residents, Archive archive) {
        this.residents = residents;
        this.archive = archive;
    }

    /** Any replica may call this. It blocks for up to 5 s, and throws if a store is away; it is safe to try again. */
    public Repair repair(int realm, long character) {
        StoredCharacter stored = residents.inspect(realm, character);
        if (stored.paused()) {
            return Repair.untouched(Outcome.TRY_AGAIN, "The realm is not open.");
        } else if (!stored.admitted()) {
            return Repair.untouched(Outcome.SOUND, "It is not in Redis, and will be loaded from the archive.");
        } else if (stored.inWorld()) {
            return Repair.untouched(Outcome.IN_WORLD, "It is in the world.");
        } else if (stored.holder().hasNewerFormat() || hasNewerFormat(stored.restingState())) {
            return Repair.untouched(Outcome.NEWER_FORMAT, "It has a newer format, which is never replaced.");
        } else if (!archive.awaitArchived(realm, Position.of(stored))) {
            return Repair.untouched(Outcome.TRY_AGAIN, "The archive has not caught up with Redis.");
        }
        return putBack(stored, archive.holder(realm, character));
    }

    private Repair putBack(StoredCharacter stored, Archive.Archived archived) {
        HolderFields mended = stored.holder().mendedWith(archived.holder());
        List<String> findings = new ArrayList<>();
        if (!mended.equals(stored.holder())) {
            String damage = stored.holder().read(stored.id()).getDamage();
            findings.add(
                    damage.isEmpty()
                            ? "Its durable state differs from the archive's."
                            : "Its durable state is unusable: " + damage + ".");
        }
        if (!stored.restingState().equals(archived.restingState())) {
            findings.add("Its live state differs from the archive's.");
        }
        if (findings.isEmpty()) {
            return Repair.untouched(Outcome.SOUND, "Redis has what the archive has.");
        }
        long row = archive.setAside(stored, String.join(" ", findings));
        if (!residents.replace(stored, mended, archived.restingState())) {
            return Repair.untouched(Outcome.TRY_AGAIN, "It changed meanwhile.");
        }
        LOG.warn("Character {} is put back from the archive; what Redis had is damaged_record {}", stored.id(), row);
        return new Repair(Outcome.REPAIRED, List.copyOf(findings), OptionalLong.of(row));
    }

    private static boolean hasNewerFormat(ByteString state) {
        try {
            return Integer.compareUnsigned(LiveState.parseFrom(state).getFormat(), LIVE_STATE_FORMAT) > 0;
        } catch (InvalidProtocolBufferException e) {
            return false;
        }
    }
}
