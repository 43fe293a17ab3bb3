package dev.tessera.simulation.entity;

import dev.tessera.protocol.Ids;
import java.util.OptionalLong;

/** Ids for new entities, from blocks reserved in the store. A recovery abandons them, so no id is used twice. */
public final class EntityIds {
    private final int realm;
    private long nextSerial;
    private long endSerial;
    private long spareBlock;

    public EntityIds(int realm) {
        this.realm = realm;
    }

    public boolean wantsBlock() {
        return spareBlock == 0 && endSerial - nextSerial < Ids.SERIAL_BLOCK / 2;
    }

    public void addBlock(long firstSerial) {
        spareBlock = firstSerial;
    }

    public OptionalLong next() {
        if (nextSerial == endSerial) {
            if (spareBlock == 0) {
                return OptionalLong.empty();
            }
            nextSerial = spareBlock;
            endSerial = spareBlock + Ids.SERIAL_BLOCK;
            spareBlock = 0;
        }
        return OptionalLong.of(Ids.thing(realm, nextSerial++));
    }
}
