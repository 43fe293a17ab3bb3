package dev.tessera.store.catalogue;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.tessera.protocol.Ids;
import dev.tessera.protocol.catalogue.Catalogue;
import dev.tessera.store.redis.Keys;
import dev.tessera.store.redis.Redis;
import dev.tessera.store.redis.Row;
import dev.tessera.store.redis.Script;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Each realm's catalogue, as the cell that loaded last stored it. Blocking; thread-safe. */
public final class Catalogues {
    private static final Script READ = Script.of(Catalogues.class, "read");
    private static final Duration MAX_AGE = Duration.ofSeconds(2);

    private final Redis redis;
    private final Cache<Integer, Catalogue> cache = Caffeine.newBuilder()
            .maximumSize(Ids.MAX_REALM)
            .expireAfterWrite(MAX_AGE)
            .build();

    public Catalogues(Redis redis) {
        this.redis = redis;
    }

    /** The fields of {@link Keys#limits}: the whole catalogue, and the numbers that a commit's script reads. */
    public static Map<String, Object> fields(Catalogue catalogue) {
        Map<String, Object> fields = new HashMap<>(Map.of("catalogue", catalogue));
        catalogue.getItemsMap().forEach((type, rule) -> {
            fields.put("limit:" + type, rule.getLimit());
            fields.put("stack:" + type, rule.getStack());
        });
        catalogue.getContainersMap().forEach((name, slots) -> fields.put("slots:" + name, slots));
        return fields;
    }

    /** Empty until a cell of the realm has loaded. Throws if Redis does not answer. */
    public Optional<Catalogue> of(int realm) {
        Catalogue cached = cache.getIfPresent(realm);
        if (cached != null) {
            return Optional.of(cached);
        }
        Row row = redis.run(READ.keys(new Keys(realm).limits())).join();
        if (row.isEmpty()) {
            return Optional.empty();
        }
        try {
            Catalogue read = Catalogue.parseFrom(row.bytes(0));
            cache.put(realm, read);
            return Optional.of(read);
        } catch (InvalidProtocolBufferException e) {
            throw new IllegalStateException("The catalogue of realm " + realm + " is damaged", e);
        }
    }
}
