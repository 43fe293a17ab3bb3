package dev.tessera.store.placement;

import dev.tessera.store.redis.Keys;
import dev.tessera.store.redis.Redis;
import dev.tessera.store.redis.Script;
import java.util.HashMap;
import java.util.Map;
import org.springframework.data.redis.core.HashOperations;
import org.springframework.data.redis.core.StringRedisTemplate;

/** Where game masters want cells to be. Any replica of world writes them, and the leader follows them. Blocking; thread-safe. */
public final class Postings {
    /** @param pinned it holds until it is removed; otherwise until the cell has got there */
    public record Posting(String zone, boolean pinned) {
        private String stored() {
            return (pinned ? "pin " : "move ") + zone;
        }
    }

    private static final Script FULFIL = Script.of(Postings.class, "fulfil");

    private final Redis redis;
    private final HashOperations<String, String, String> hashes;

    public Postings(Redis redis, StringRedisTemplate template) {
        this.redis = redis;
        this.hashes = template.opsForHash();
    }

    /** By cell. */
    public Map<Long, Posting> all(int realm) {
        Map<Long, Posting> all = new HashMap<>();
        hashes.entries(new Keys(realm).postings())
                .forEach((cell, stored) -> all.put(
                        Long.valueOf(cell),
                        new Posting(stored.substring(stored.indexOf(' ') + 1), stored.startsWith("pin "))));
        return all;
    }

    public void post(int realm, long cell, Posting posting) {
        hashes.put(new Keys(realm).postings(), Long.toString(cell), posting.stored());
    }

    /** Unless another has replaced it. */
    public void remove(int realm, long cell, Posting posting) {
        redis.run(FULFIL.keys(new Keys(realm).postings()).args(cell, posting.stored()))
                .join();
    }
}
