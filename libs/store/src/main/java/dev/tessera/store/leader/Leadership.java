package dev.tessera.store.leader;

import dev.tessera.store.redis.Keys;
import dev.tessera.store.redis.Redis;
import dev.tessera.store.redis.Script;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;
import org.springframework.data.redis.core.StringRedisTemplate;

/**
 * The leader's Redisson lock and address. {@link #address} is for any thread; the other methods block, and a replica
 * calls them all from one thread, which owns the lock.
 */
public final class Leadership {
    private static final Script ADDRESS = Script.of(Leadership.class, "address");

    private final Redis redis;
    private final RLock lock;
    private final StringRedisTemplate template;

    public Leadership(Redis redis, RedissonClient redisson, StringRedisTemplate template) {
        this.redis = redis;
        this.lock = redisson.getLock(Keys.LEADER_LOCK);
        this.template = template;
    }

    /** The gRPC address of the latest leader, which may have died since. */
    public CompletableFuture<Optional<String>> address() {
        return redis.run(ADDRESS.keys(Keys.LEADER_ADDRESS))
                .thenApply(row -> Optional.of(row.text(0)).filter(address -> !address.isEmpty()));
    }

    public Optional<Term> tryLead() {
        // A lock that this thread holds without knowing, after a lost reply, is not renewed: start afresh.
        resign();
        return lock.tryLock() ? Optional.of(new Term(UUID.randomUUID().toString())) : Optional.empty();
    }

    /** Whether this thread still holds the lock; if so, others are told where to find it. */
    public boolean confirm(String address) {
        if (!lock.isHeldByCurrentThread()) {
            return false;
        }
        if (!address.equals(template.opsForValue().get(Keys.LEADER_ADDRESS))) {
            template.opsForValue().set(Keys.LEADER_ADDRESS, address);
        }
        return true;
    }

    public void resign() {
        while (lock.isHeldByCurrentThread()) {
            lock.unlock();
        }
    }
}
