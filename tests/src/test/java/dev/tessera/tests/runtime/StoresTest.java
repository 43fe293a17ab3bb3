package dev.tessera.tests.runtime;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.events.KafkaAccess;
import dev.tessera.infra.machine.Installation;
import dev.tessera.infra.machine.StartFailure;
import dev.tessera.infra.process.Child;
import dev.tessera.infra.process.Signal;
import dev.tessera.infra.process.Workspace;
import dev.tessera.infra.stores.Stores;
import dev.tessera.tests.harness.TestStores;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.errors.SaslAuthenticationException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.redisson.Redisson;
import org.redisson.api.RBucket;
import org.redisson.api.RedissonClient;
import org.redisson.api.redisnode.RedisNodes;
import org.redisson.client.codec.StringCodec;
import org.redisson.config.Config;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

@Tag("apart")
@Tag("slow")
class StoresTest {
    @TempDir
    Path folder;

    @Test
    void theEmbeddedRedisKeepsAConfirmedWriteThroughAKill() throws Exception {
        try (Workspace workspace = Workspace.open(folder, line -> {});
                Stores stores = new Stores(workspace, sharedStoresButRedis())) {
            stores.start();
            Child process = stores.processes().get(0);
            long firstPid = process.pid();
            assertThat(ProcessHandle.of(firstPid).orElseThrow().info().command().orElseThrow())
                    .startsWith(Installation.current().binaries().toRealPath().toString());
            RedissonClient redis = connect(stores.settings().get(Stores.REDIS_URL));
            try {
                assertThat(redis.getRedisNodes(RedisNodes.SINGLE).getInstance().getConfig("*"))
                        .containsEntry("appendfsync", "always")
                        .containsEntry("maxmemory-policy", "noeviction");
                RBucket<String> gold = redis.getBucket("gold", StringCodec.INSTANCE);
                gold.set("12");

                process.holdRestart();
                process.signal(Signal.KILL);
                await().during(Duration.ofMillis(600)).until(() -> !process.isAlive());
                process.allowRestart();

                await().ignoreExceptions().untilAsserted(() -> {
                    assertThat(process.pid()).isNotEqualTo(firstPid);
                    assertThat(gold.get()).isEqualTo("12");
                });
            } finally {
                redis.shutdown();
            }
            assertThat(folder.resolve("run/redis.pid")).hasContent(String.valueOf(process.pid()));
            assertThat(Files.getPosixFilePermissions(folder.resolve("secrets/redis-password")))
                    .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        }
    }

    @Test
    void theEmbeddedRedisRefusesDataThatItWouldOverlook() throws Exception {
        Files.createDirectories(folder.resolve("redis/appendonlydir"));
        try (Workspace workspace = Workspace.open(folder, line -> {});
                Stores stores = new Stores(workspace, sharedStoresButRedis())) {
            assertThatThrownBy(stores::start).isInstanceOf(StartFailure.class).hasMessageContaining("needs Redis 7");
        }
    }

    @Test
    void postgresSyncsItsWrites() {
        Map<String, String> settings = TestStores.shared().environment();
        JdbcClient jdbc = JdbcClient.create(new DriverManagerDataSource(
                settings.get(Stores.POSTGRES_URL),
                settings.get(Stores.POSTGRES_USER),
                settings.get(Stores.POSTGRES_PASSWORD)));

        assertThat(jdbc.sql("show fsync").query(String.class).single()).isEqualTo("on");
        assertThat(jdbc.sql("show synchronous_commit").query(String.class).single())
                .isEqualTo("on");
    }

    @Test
    void storesRefuseAWrongPassword() {
        Map<String, String> postgres = TestStores.shared().environment();
        postgres.put(Stores.POSTGRES_PASSWORD, "guess");
        Map<String, String> redis = TestStores.shared().environment();
        redis.compute(Stores.REDIS_URL, (name, url) -> url.replaceFirst(":[\\w-]+@", ":guess@"));

        try (Workspace workspace = Workspace.open(folder, line -> {})) {
            assertThatThrownBy(() -> new Stores(workspace, postgres))
                    .hasMessageContainingAll("TESSERA_POSTGRES_URL", "password authentication failed");
            assertThatThrownBy(() -> new Stores(workspace, redis))
                    .hasMessageContainingAll("TESSERA_REDIS_URL", "WRONGPASS")
                    .hasMessageNotContaining("guess");
        }
    }

    @Test
    void theLocalKafkaRefusesAWrongPassword() throws Exception {
        Map<String, String> environment = TestStores.shared().environment();
        environment.keySet().removeIf(name -> name.contains("KAFKA"));
        try (Workspace workspace = Workspace.open(folder, line -> {});
                Stores stores = new Stores(workspace, environment)) {
            stores.start();
            stores.awaitKafka();
            String servers = stores.settings().get(Stores.KAFKA_SERVERS);
            String password = stores.settings().get("TESSERA_KAFKA_PASSWORD");

            assertThat(kafkaNodes(servers, password)).hasSize(1);
            assertThatThrownBy(() -> kafkaNodes(servers, "guess"))
                    .hasCauseInstanceOf(SaslAuthenticationException.class);
        }
    }

    private static Collection<Node> kafkaNodes(String servers, String password) throws Exception {
        Map<String, Object> settings = new KafkaAccess("tessera", password, "PLAIN", false, "").clientProperties();
        settings.put("bootstrap.servers", servers);
        try (Admin admin = Admin.create(settings)) {
            return admin.describeCluster().nodes().get();
        }
    }

    /** With no PATH either, so that no installed Redis is found. */
    private static Map<String, String> sharedStoresButRedis() {
        Map<String, String> environment = TestStores.shared().environment();
        environment.remove(Stores.REDIS_URL);
        return environment;
    }

    private static RedissonClient connect(String url) {
        Config config = new Config();
        config.useSingleServer().setAddress(url).setConnectionMinimumIdleSize(1);
        return Redisson.create(config);
    }
}
