package dev.tessera.tests.stores;

import static dev.tessera.tests.harness.Patience.throughOutages;
import static dev.tessera.tests.stores.StoreClient.gold;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.protocol.state.Holder;
import dev.tessera.store.holder.HolderCache;
import dev.tessera.store.redis.Keys;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class NearCacheTest extends OneRedis {
    /** Too soon for expiry to be the cause. */
    private static final Duration AFTER_RECONNECT = Duration.ofSeconds(HolderCache.MAX_AGE_SECONDS / 2);

    @Test
    void anotherProcessesCommitReachesCacheAndWatcher() {
        long al = character(1, 1);
        AtomicLong watched = watch(far, al);
        awaitCached(far, al, 1);

        near.confirm(gold(al, 1));

        awaitCached(far, al, 2);
        throughOutages("the watcher hears").atMost(AFTER_RECONNECT).until(() -> watched.get() == 2);
    }

    @Test
    void aChangeMadeWhileTheLinkWasCutArrivesOnceItIsBackAndNoCommitTrustsTheCache() {
        long al = character(1, 10);
        long bo = character(2, 10);
        AtomicLong watched = watch(far, bo);
        awaitSubscribers(2);
        throughOutages("the cache is warm").during(Duration.ofMillis(300)).until(() -> cached(far, al) == 10);

        link.cut();
        near.confirm(gold(al, -9), gold(bo, 9));
        assertThat(cached(far, al)).as("the stale value").isEqualTo(10);
        link.restore();

        assertThat(throughOutages("Redis answers")
                        .until(
                                () -> far.move("spend", gold(al, -10)).getCode(),
                                code -> !code.equals("store_unavailable")))
                .isEqualTo("not_enough");
        awaitCached(far, al, 1);
        throughOutages("the watcher hears").atMost(AFTER_RECONNECT).until(() -> watched.get() == 19);
    }

    @Test
    void aProcessThatStartsWithoutRedisListensOnceItIsThere() {
        long al = character(1, 1);
        link.cut();
        try (StoreClient late = new StoreClient(realm, Map.of("TESSERA_REDIS_URL", servers.urlThrough(link.port())))) {
            AtomicLong watched = watch(late, al);
            assertThat(late.move("early", gold(al, 1)).getCode()).isEqualTo("store_unavailable");
            link.restore();

            throughOutages("the watcher catches up").atMost(AFTER_RECONNECT).until(() -> watched.get() == 1);
            near.confirm(gold(al, 1));
            throughOutages("the watcher hears").atMost(AFTER_RECONNECT).until(() -> watched.get() == 2);
        }
    }

    private void awaitSubscribers(int count) {
        throughOutages("all listen")
                .until(() ->
                        servers.primary().call("PUBSUB", "NUMSUB", Keys.CHANGES).endsWith("\n" + count));
    }

    private AtomicLong watch(StoreClient client, long id) {
        AtomicLong gold = new AtomicLong();
        client.bean(HolderCache.class).watch(realm, id, holder -> gold.set(goldOf(holder)));
        return gold;
    }

    private void awaitCached(StoreClient client, long id, long gold) {
        throughOutages("the cache converges").atMost(AFTER_RECONNECT).until(() -> cached(client, id) == gold);
    }

    private long cached(StoreClient client, long id) {
        return goldOf(client.bean(HolderCache.class).get(realm, id).join());
    }

    private static long goldOf(Holder holder) {
        return holder.getAssetsOrDefault("gold", 0);
    }
}
