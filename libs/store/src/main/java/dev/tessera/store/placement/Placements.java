package dev.tessera.store.placement;

import dev.tessera.store.redis.Keys;
import dev.tessera.store.redis.Redis;
import dev.tessera.store.redis.Script;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Reads where cells and characters are. Thread-safe. */
public final class Placements {
    private static final Script ALL = Script.of(Placements.class, "all");

    private final Redis redis;
    private final Map<Integer, RouteBatches> routes = new ConcurrentHashMap<>();

    public Placements(Redis redis) {
        this.redis = redis;
    }

    public CompletableFuture<Route> route(int realm, long character) {
        return routes.computeIfAbsent(realm, unused -> new RouteBatches(redis, realm))
                .ask(character);
    }

    /** By cell. */
    public CompletableFuture<Map<Long, Placement>> all(int realm) {
        return redis.run(ALL.keys(new Keys(realm).placements())).thenApply(row -> {
            Map<Long, Placement> placements = new HashMap<>();
            for (int i = 0; i < row.size(); i += 2) {
                placements.put(row.number(i), Placement.parse(row.number(i), row.text(i + 1)));
            }
            return placements;
        });
    }
}
