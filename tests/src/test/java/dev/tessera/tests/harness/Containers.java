package dev.tessera.tests.harness;

import dev.tessera.infra.stores.Stores;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.kafka.KafkaContainer;
import org.testcontainers.lifecycle.Startables;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** The three stores in Docker. */
final class Containers {
    private static final int REDIS_PORT = 6379;

    private Containers() {}

    /** Testcontainers searches slowly and loudly, so it is asked only where there is a sign of an engine. */
    static boolean engineAnswers() {
        boolean sign = System.getenv("DOCKER_HOST") != null
                || Stream.of(
                                "/var/run/docker.sock",
                                System.getProperty("user.home") + "/.docker/run/docker.sock",
                                System.getenv("XDG_RUNTIME_DIR") + "/docker.sock")
                        .anyMatch(socket -> Files.exists(Path.of(socket)));
        return sign && DockerClientFactory.instance().isDockerAvailable();
    }

    /** Returns the variables that lead a service to them. */
    static Map<String, String> start(Cleanup cleanup) {
        String password = UUID.randomUUID().toString();
        PostgreSQLContainer postgres = new PostgreSQLContainer("postgres:17-alpine")
                .withPassword(password)
                .withCommand("postgres", "--max_connections=500");
        KafkaContainer kafka = new KafkaContainer("apache/kafka:4.1.0");
        GenericContainer<?> redis = new GenericContainer<>("redis:7.2-alpine")
                .withExposedPorts(REDIS_PORT)
                .withCommand(
                        "redis-server", "--requirepass", password, "--appendonly", "yes", "--appendfsync", "always");
        cleanup.add(postgres::stop);
        cleanup.add(kafka::stop);
        cleanup.add(redis::stop);
        Startables.deepStart(postgres, redis, kafka).join();
        return Map.of(
                Stores.POSTGRES_URL, postgres.getJdbcUrl(),
                Stores.POSTGRES_USER, postgres.getUsername(),
                Stores.POSTGRES_PASSWORD, password,
                Stores.REDIS_URL, "redis://:" + password + "@" + redis.getHost() + ":" + redis.getFirstMappedPort(),
                Stores.KAFKA_SERVERS, kafka.getBootstrapServers());
    }
}
