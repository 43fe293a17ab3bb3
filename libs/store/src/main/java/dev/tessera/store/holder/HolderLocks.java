package dev.tessera.store.holder;

import dev.tessera.store.redis.Keys;
import dev.tessera.store.redis.Redis;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;

/** Redisson locks on holders. They keep writers from colliding; safety rests on fences and versions. Thread-safe. */
public final class HolderLocks {
    private static final long WAIT_MILLIS = 3000;
    private static final long LEASE_MILLIS = 2000;

    private final Redis redis;
    private final RedissonClient redisson;

    /** Locks are re-entrant per owner, so each job gets an owner of its own; negative, unlike any thread's id. */
    private final AtomicLong lastOwner = new AtomicLong();

    public HolderLocks(Redis redis, RedissonClient redisson) {
        this.redis = redis;
        this.redisson = redisson;
    }

    /** Runs the job under the holders' locks, taken in id order. Fails without running it if one stays taken. */
    public <T> CompletableFuture<T> holding(int realm, Collection<Long> holders, Supplier<CompletableFuture<T>> job) {
        List<String> names =
                holders.stream().distinct().sorted().map(new Keys(realm)::lock).toList();
        return holding(names, lastOwner.decrementAndGet(), job);
    }

    private <T> CompletableFuture<T> holding(List<String> names, long owner, Supplier<CompletableFuture<T>> job) {
        if (names.isEmpty()) {
            return job.get();
        }
        RLock lock = redisson.getLock(names.get(0));
        return redis.async(() -> lock.tryLockAsync(WAIT_MILLIS, LEASE_MILLIS, TimeUnit.MILLISECONDS, owner))
                .thenCompose(taken -> taken
                        ? holding(names.subList(1, names.size()), owner, job).whenComplete((result, failure) -> {
                            // An unlock that fails leaves the lock to its lease.
                            var unused = lock.unlockAsync(owner);
                        })
                        : CompletableFuture.failedFuture(new TimeoutException(lock.getName() + " stays taken")));
    }
}
