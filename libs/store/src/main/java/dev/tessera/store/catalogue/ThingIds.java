package dev.tessera.store.catalogue;

import dev.tessera.protocol.Ids;
import dev.tessera.store.redis.Keys;
import dev.tessera.store.redis.Redis;
import dev.tessera.store.redis.Script;

/** Ids for escrows and unique items that are made outside the cells. Blocking; thread-safe. */
public final class ThingIds {
    private static final Script SERIAL = Script.of(ThingIds.class, "serial");

    private final Redis redis;

    public ThingIds(Redis redis) {
        this.redis = redis;
    }

    /** @throws java.util.concurrent.CompletionException if Redis does not answer, or the realm is paused */
    public long next(int realm) {
        return redis.runReplicated(SERIAL.keys(new Keys(realm).meta()))
                .thenApply(row -> {
                    if (row.isEmpty()) {
                        throw new IllegalStateException("Realm " + realm + " is being compared with its archive");
                    }
                    return Ids.thing(realm, row.number(0));
                })
                .join();
    }
}
