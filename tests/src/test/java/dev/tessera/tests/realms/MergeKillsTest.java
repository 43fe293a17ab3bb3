package dev.tessera.tests.realms;

import static dev.tessera.tests.harness.Patience.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.infra.cluster.Cluster;
import dev.tessera.infra.cluster.Service;
import dev.tessera.infra.process.Signal;
import dev.tessera.infra.stores.Stores;
import dev.tessera.store.redis.RedisSettings;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.redisson.Redisson;
import org.redisson.api.RedissonClient;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * Real processes are killed during a merge. Triggers hold it at chosen points, such as the end of a step, where the work
 * is done and not yet noted. The kill comes there, and the transaction that waits is lost with it.
 */
@Tag("apart")
@Tag("slow")
class MergeKillsTest {
    private static TestCluster servers;
    private static Cluster cluster;
    private static GameMaster gm;
    private static SingleConnectionDataSource connection;
    private static JdbcClient gates;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        Path game = TwoRealms.gameIn(folder);
        servers = TestCluster.start(plan -> plan.game(game).processes(true).replicas(Service.ZONE, 1));
        cluster = servers.cluster();
        gm = GameMaster.of(cluster);
        Map<String, String> stores = cluster.storeSettings();
        connection = new SingleConnectionDataSource(
                stores.get(Stores.POSTGRES_URL),
                stores.get(Stores.POSTGRES_USER),
                stores.get(Stores.POSTGRES_PASSWORD),
                true);
        gates = JdbcClient.create(connection);
        gates.sql("""
                create function public.wait_at_gate() returns trigger language plpgsql as $$
                begin
                    perform pg_advisory_xact_lock_shared(7, hashtext(coalesce(to_jsonb(old) ->> 'step', tg_table_name)));
                    return new;
                end $$;
                create trigger gate before update of step on world.realm_merge for each row execute function public.wait_at_gate();
                create trigger gate before update of realm on world.holder for each row execute function public.wait_at_gate();
                create trigger gate before update of realm on social.letters for each row execute function public.wait_at_gate();
                create trigger gate before update of name on login.characters for each row execute function public.wait_at_gate()
                """).update();
    }

    @AfterAll
    static void stop() {
        connection.destroy();
        servers.close();
    }

    @Test
    void worldIsKilledOnceTheRealmIsSealedAndWhileItsHoldersMove() {
        try (TwoRealms two = new TwoRealms(cluster, "1", gm.openRealm("Second"))) {
            close("SEALING", "holder");
            two.startMerge();
            at("SEALING", () -> kill("world"));
            at("holder", () -> kill("world"));
            two.checkMerged(2);

            assertThat(gm.get("/maps/green/cells").is(200).json().get("items"))
                    .as("the first realm that runs")
                    .isNotEmpty();
        }
    }

    @Test
    void redisSocialAndLoginAreKilledEachDuringItsPart() {
        try (TwoRealms two = new TwoRealms(cluster, gm.openRealm("Third"), gm.openRealm("Fourth"))) {
            close("ENTITIES", "letters", "characters");
            two.startMerge();
            at("ENTITIES", () -> kill("redis"));
            at("letters", () -> kill("social"));
            at("characters", () -> kill("login"));
            two.checkMerged(2);
        }
    }

    @Test
    void redisIsWipedOnceTheRealmIsSealedAndAgainWhenItsHoldersAreCopied() {
        try (TwoRealms two = new TwoRealms(cluster, gm.openRealm("Fifth"), gm.openRealm("Sixth"))) {
            close("COUNTING", "holder");
            two.startMerge();
            at("COUNTING", MergeKillsTest::wipeRedis);
            awaitArrivalAt("holder");
            wipeRedis();
            open("holder");
            two.checkMerged(0);
        }
    }

    private static void close(String... points) {
        for (String point : points) {
            gates.sql("select pg_advisory_lock(7, hashtext(?))")
                    .param(point)
                    .query()
                    .listOfRows();
        }
    }

    private static void open(String point) {
        gates.sql("select pg_advisory_unlock(7, hashtext(?))")
                .param(point)
                .query()
                .listOfRows();
    }

    private static void at(String point, Runnable fault) {
        awaitArrivalAt(point);
        fault.run();
        waitingAt(point)
                .forEach(backend -> gates.sql("select pg_terminate_backend(?, 5000)")
                        .param(backend)
                        .query()
                        .listOfRows());
        open(point);
    }

    private static void awaitArrivalAt(String point) {
        patiently()
                .alias("the merge reaches " + point)
                .until(() -> !waitingAt(point).isEmpty());
    }

    private static List<Integer> waitingAt(String point) {
        return gates.sql(
                        "select pid from pg_locks where locktype = 'advisory' and not granted and classid = 7 and objid = hashtext(?)::oid")
                .param(point)
                .query((row, at) -> row.getInt(1))
                .list();
    }

    private static void kill(String name) {
        cluster.process(name).signal(Signal.KILL);
    }

    private static void wipeRedis() {
        RedisSettings settings = new Binder(new MapConfigurationPropertySource(
                        Map.of("tessera.redis-url", cluster.storeSettings().get(Stores.REDIS_URL))))
                .bindOrCreate("tessera", RedisSettings.class);
        RedissonClient redis = Redisson.create(settings.toRedisson());
        try {
            redis.getKeys().flushall();
        } finally {
            redis.shutdown();
        }
    }
}
