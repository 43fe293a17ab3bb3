package dev.tessera.store.resident;

import com.google.protobuf.ByteString;
import dev.tessera.store.holder.HolderFields;

/**
 * What Redis had of a character at one moment.
 *
 * @param sequence with {@code generation}, the realm's last journal entry at that moment
 * @param paused the realm took no writes
 * @param admitted Redis had its name
 * @param dump its holder's key as Redis's {@code DUMP} gives it; empty if there was none
 * @param restingState empty while it is in the world, and before its first visit
 */
public record StoredCharacter(
        int realm,
        long id,
        long generation,
        long sequence,
        boolean paused,
        boolean admitted,
        boolean inWorld,
        HolderFields holder,
        ByteString dump,
        ByteString restingState) {

    public boolean isAbsent() {
        return !admitted && dump.isEmpty();
    }
}
