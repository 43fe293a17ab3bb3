package dev.tessera.tests.operations;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.infra.faults.FaultyLink;
import dev.tessera.infra.stores.Stores;
import dev.tessera.login.LoginService;
import dev.tessera.tests.harness.TestService;
import dev.tessera.tests.harness.TestStores;
import dev.tessera.tests.login.TestLogin;
import dev.tessera.tests.login.Together;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Replicas of one service, and of two versions of it, share a schema. */
@Tag("slow")
class MigrationsTest {
    private final Map<String, String> stores = TestStores.shared().environment();
    private final DataSource database = new DriverManagerDataSource(
            stores.get(Stores.POSTGRES_URL), stores.get(Stores.POSTGRES_USER), stores.get(Stores.POSTGRES_PASSWORD));

    @Test
    void replicasOfEveryServiceMigrateAnEmptyDatabaseAtOnce() {
        List<String> services = List.of("login", "social", "world");

        List<Integer> applied =
                Together.call(4 * services.size(), index -> migrate(services.get(index % services.size())));

        JdbcClient jdbc = JdbcClient.create(database);
        assertThat(services)
                .allSatisfy(service -> assertThat(
                                jdbc.sql("select script from " + service + ".flyway_schema_history where type = 'SQL'")
                                        .query(String.class)
                                        .list())
                        .isNotEmpty()
                        .doesNotHaveDuplicates());
        assertThat(applied).anyMatch(count -> count > 0);
        assertThat(services).allMatch(service -> migrate(service) == 0, "has nothing left to apply");
    }

    @Test
    void aReplicaStartsAndServesOnTheSchemaOfTheNextVersion(@TempDir Path next) throws IOException {
        Files.writeString(
                next.resolve("V9999__next.sql"), "alter table accounts add column motto text not null default ''");
        flyway("login", "filesystem:" + next).migrate();
        stores.put("TESSERA_EVENTS_PREFIX", UUID.randomUUID().toString());

        try (TestLogin older = new TestLogin(stores, TestService.start(LoginService.class, "login", stores))) {
            older.api()
                    .asNewGuest()
                    .post("/characters", Map.of("name", "Aldous"))
                    .is(201);
        }
    }

    @Test
    void aReplicaThatStartsBeforeItsDatabaseWaitsForIt() {
        String url = stores.get(Stores.POSTGRES_URL);
        int port = URI.create(url.substring("jdbc:".length())).getPort();
        try (FaultyLink link = FaultyLink.to(port)) {
            link.cut();
            stores.put(Stores.POSTGRES_URL, url.replace(":" + port, ":" + link.port()));
            stores.put("TESSERA_EVENTS_PREFIX", UUID.randomUUID().toString());
            CompletableFuture<TestService> starting = CompletableFuture.supplyAsync(
                    () -> TestService.start(LoginService.class, "login", stores),
                    task -> new Thread(task, "early").start());
            await().until(() -> starting.isDone()
                    || Thread.getAllStackTraces().entrySet().stream().anyMatch(MigrationsTest::pausesBetweenAttempts));
            assertThat(starting).isNotDone();

            link.restore();

            try (TestLogin login = new TestLogin(stores, starting.join())) {
                login.api()
                        .asNewGuest()
                        .post("/characters", Map.of("name", "Aldous"))
                        .is(201);
            }
        }
    }

    private static boolean pausesBetweenAttempts(Map.Entry<Thread, StackTraceElement[]> thread) {
        StackTraceElement[] stack = thread.getValue();
        return thread.getKey().getName().equals("early")
                && thread.getKey().getState() == Thread.State.TIMED_WAITING
                && Stream.of(stack)
                        .limit(5)
                        .anyMatch(frame -> frame.getClassName().startsWith("org.flywaydb"));
    }

    private int migrate(String service) {
        return flyway(service).migrate().migrationsExecuted;
    }

    private Flyway flyway(String service, String... more) {
        String[] locations = Stream.concat(Stream.of("classpath:db/" + service, "classpath:db/outbox"), Stream.of(more))
                .toArray(String[]::new);
        return Flyway.configure()
                .dataSource(database)
                .schemas(service)
                .locations(locations)
                .load();
    }
}
