package dev.tessera.tests.stores;

import static dev.tessera.tests.harness.Patience.throughOutages;
import static dev.tessera.tests.stores.StoreClient.gold;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.client.Player;
import dev.tessera.client.RefusedException;
import dev.tessera.infra.cluster.Cluster;
import dev.tessera.infra.cluster.ClusterPlan;
import dev.tessera.infra.cluster.Service;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.tests.harness.TestStores;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;

/** A cluster, its books, and the players that a test has brought into it. For one test thread. */
final class Stage implements AutoCloseable {
    final Cluster cluster;
    final StoreClient store;
    final Books books;
    final Map<String, String> storeSettings;
    private final List<TestPlayer> players = new ArrayList<>();

    /** Stores that the plan does not name are child processes, even where Docker is at hand, so they can be killed. */
    Stage(Path folder, Consumer<ClusterPlan> changes, Map<String, String> settings) {
        ClusterPlan plan = new ClusterPlan(folder).progress(System.out::println).settings(settings);
        changes.accept(plan);
        cluster = Cluster.prepare(plan);
        try {
            cluster.start();
        } catch (RuntimeException e) {
            cluster.close();
            throw e;
        }
        Map<String, String> all = new HashMap<>(settings);
        all.putAll(cluster.storeSettings());
        storeSettings = Map.copyOf(all);
        store = new StoreClient(1, all);
        books = new Books(all, store);
    }

    /** One zone on the given Redis, and on the tests' shared PostgreSQL and Kafka. */
    static Stage small(Path folder, String redisUrl, Map<String, String> more) {
        Map<String, String> settings = settingsFor(redisUrl);
        settings.putAll(more);
        return new Stage(folder, plan -> plan.replicas(Service.ZONE, 1), settings);
    }

    static Map<String, String> settingsFor(String redisUrl) {
        Map<String, String> settings = new HashMap<>(TestStores.shared().environment());
        settings.put("TESSERA_REDIS_URL", redisUrl);
        settings.put("TESSERA_EVENTS_PREFIX", UUID.randomUUID().toString());
        settings.put("TESSERA_EVENTS_PARTITIONS", "1");
        return settings;
    }

    TestPlayer enter(long gold) {
        TestPlayer player = TestPlayer.enter(cluster.url());
        players.add(player);
        throughOutages("the starting potions are paid").until(() -> player.count("potion") == 3);
        if (gold > 0) {
            store.confirm(gold(player.id().value(), gold));
            throughOutages("the gold arrives").until(() -> player.gold() == gold);
        }
        return player;
    }

    TestPlayer enterAgain(TestPlayer player) {
        TestPlayer again = player.enterAgain(cluster.url());
        players.add(again);
        return again;
    }

    void leave(TestPlayer player) {
        player.close();
        throughOutages("the character is out of the world")
                .until(() -> !Boolean.TRUE.equals(store.redis()
                        .opsForSet()
                        .isMember(store.keys.online(), player.id().toString())));
    }

    /** One attempt at a commit by a cell. */
    static void give(TestPlayer from, TestPlayer to) {
        from.request("give", Map.of("to", to.id(), "gold", 1));
    }

    /** Gives one gold, trying again as long as the refusal says to. */
    static void giveWhenPossible(TestPlayer from, TestPlayer to) {
        from.everyTick("gives a coin", () -> {
            try {
                from.awaitSeeing(to.id());
                give(from, to);
                return true;
            } catch (RefusedException e) {
                // Just after a rebuild, the taker may not have arrived yet.
                assertThat(e.retryable() || e.code().equals("not_found"))
                        .as(e.getMessage())
                        .isTrue();
                return false;
            }
        });
    }

    static void assertStillConnected(TestPlayer... all) {
        for (TestPlayer player : all) {
            long tick = player.player().view().tick();
            throughOutages("snapshots come").until(() -> player.player().view().tick() > tick);
            assertThat(player.player().state()).isEqualTo(Player.State.PLAYING);
            assertThat(player.player().reconnects()).isZero();
        }
    }

    void dismissPlayers() {
        players.forEach(TestPlayer::close);
        players.clear();
    }

    @Override
    public void close() {
        dismissPlayers();
        store.close();
        cluster.close();
    }
}
