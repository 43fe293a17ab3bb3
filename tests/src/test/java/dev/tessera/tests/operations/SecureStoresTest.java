package dev.tessera.tests.operations;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.events.EventsUnavailableException;
import dev.tessera.events.Subscribed;
import dev.tessera.events.Topic;
import dev.tessera.infra.machine.Installation;
import dev.tessera.infra.machine.Ports;
import dev.tessera.infra.machine.Waiting;
import dev.tessera.infra.process.Child;
import dev.tessera.infra.process.Command;
import dev.tessera.infra.process.Signal;
import dev.tessera.infra.process.StopRule;
import dev.tessera.infra.process.StopStage;
import dev.tessera.infra.process.Workspace;
import dev.tessera.infra.stores.KafkaBroker;
import dev.tessera.infra.stores.Stores;
import dev.tessera.node.rpc.TlsSettings;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.events.PlayerFlagged;
import dev.tessera.tests.events.TestBus;
import dev.tessera.tests.harness.TestStores;
import dev.tessera.tests.harness.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Redis and Kafka behind TLS with a private authority, and a password full of what needs quoting. */
@Tag("apart")
@Tag("slow")
class SecureStoresTest {
    private static final String PASSWORD = "p@ss:/w%41\"o\\rd;" + UUID.randomUUID();
    private static final ClusterEvent EVENT = ClusterEvent.newBuilder()
            .setId("1")
            .setPlayerFlagged(PlayerFlagged.newBuilder().setCharacter(7))
            .build();

    @TempDir
    private Path folder;

    private Workspace workspace;
    private TlsSettings server;
    private String strangers;

    @BeforeEach
    void certify() throws IOException {
        workspace = Workspace.open(folder.resolve("data"), line -> {});
        server = Authority.in(folder.resolve("ours")).issue("store", "IP:127.0.0.1", 2);
        strangers = Authority.in(folder.resolve("theirs")).certificate().toString();
    }

    @AfterEach
    void stop() {
        workspace.close();
    }

    @Test
    void redisIsReachedAsAUserAndOnlyIfItsAuthorityIsTrusted() {
        int port = workspace.ports().free();
        Child redis = start(
                "redis",
                new Command(
                        List.of(
                                Tools.require("redis-server").toString(),
                                "--bind",
                                Ports.LOOPBACK,
                                "--port",
                                "0",
                                "--tls-port",
                                "" + port,
                                "--tls-cert-file",
                                server.certificate(),
                                "--tls-key-file",
                                server.key(),
                                "--tls-auth-clients",
                                "no",
                                "--save",
                                "",
                                "--dir",
                                folder.toString(),
                                "--user",
                                "default",
                                "off",
                                "--user",
                                "game",
                                "on",
                                ">" + PASSWORD,
                                "~*",
                                "&*",
                                "+@all"),
                        Map.of()),
                port);
        Map<String, String> settings = TestStores.shared().environment();
        settings.putAll(Map.of(
                Stores.REDIS_URL,
                "rediss://127.0.0.1:" + port,
                "TESSERA_REDIS_USER",
                "game",
                "TESSERA_REDIS_PASSWORD",
                PASSWORD,
                "TESSERA_REDIS_CA",
                server.ca()));
        try (Stores checked = new Stores(workspace, settings)) {
            assertThat(checked.processes()).isEmpty();

            settings.put("TESSERA_REDIS_CA", strangers);
            assertThatThrownBy(() -> new Stores(workspace, settings))
                    .hasMessageContainingAll("TESSERA_REDIS_URL", "certification path");
            settings.put("TESSERA_REDIS_CA", server.key());
            assertThatThrownBy(() -> new Stores(workspace, settings))
                    .hasMessageContaining("TESSERA_REDIS_CA must name");
        } finally {
            redis.stop();
        }
    }

    @Test
    void kafkaCarriesEventsForAScramUserOverTlsAndOnlyIfItsAuthorityIsTrusted() throws Exception {
        int port = workspace.ports().free();
        int inner = workspace.ports().free();
        Path keystore = folder.resolve("kafka.pem");
        Authority.openssl("pkcs8", "-topk8", "-nocrypt", "-in", server.key(), "-out", keystore);
        Files.writeString(keystore, Files.readString(Path.of(server.certificate())), StandardOpenOption.APPEND);
        Path file = Files.writeString(folder.resolve("kafka.properties"), """
                process.roles=broker,controller
                node.id=1
                controller.quorum.voters=1@127.0.0.1:%3$s
                listeners=SASL_SSL://127.0.0.1:%1$s,PLAINTEXT://127.0.0.1:%2$s,CONTROLLER://127.0.0.1:%3$s
                controller.listener.names=CONTROLLER
                listener.security.protocol.map=SASL_SSL:SASL_SSL,PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
                sasl.enabled.mechanisms=SCRAM-SHA-512
                listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required;
                ssl.keystore.type=PEM
                ssl.keystore.location=%4$s
                """.formatted(
                        port, inner, workspace.ports().free(), keystore));
        List<String> words = new ArrayList<>(Command.QUICK_JVM);
        words.addAll(List.of(
                KafkaBroker.class.getName(),
                file.toString(),
                folder.resolve("kafka").toString()));
        Child kafka = start("kafka", Command.java(Installation.current(), "infra", words, Map.of()), inner);
        Map<String, String> settings = new HashMap<>(Map.of(
                Stores.KAFKA_SERVERS,
                "127.0.0.1:" + port,
                "TESSERA_KAFKA_USER",
                "game",
                "TESSERA_KAFKA_PASSWORD",
                PASSWORD,
                "TESSERA_KAFKA_SASL",
                "SCRAM-SHA-512",
                "TESSERA_KAFKA_TLS",
                "true",
                "TESSERA_KAFKA_CA",
                server.ca(),
                "TESSERA_EVENTS_REPLICAS",
                "1",
                "TESSERA_EVENTS_PARTITIONS",
                "1"));
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", "127.0.0.1:" + inner));
                TestBus trusting = new TestBus(settings)) {
            admin.alterUserScramCredentials(List.of(new UserScramCredentialUpsertion(
                            "game", new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096), PASSWORD)))
                    .all()
                    .get();
            List<ClusterEvent> heard = trusting.record(Topic.FLAGS);
            trusting.bus().publishAndWait(List.of(EVENT));
            await().until(() -> heard.contains(EVENT));

            settings.put("TESSERA_KAFKA_CA", strangers);
            try (TestBus wary = new TestBus(settings)) {
                assertThatThrownBy(() -> wary.bus().publishAndWait(List.of(EVENT)))
                        .hasStackTraceContaining("SSL handshake failed");
            }
            assertThat(isReadyOnceOutOfPatience(settings)).isFalse();
            settings.putAll(Map.of("TESSERA_KAFKA_CA", server.ca(), "TESSERA_KAFKA_PASSWORD", "mistyped"));
            assertThat(isReadyOnceOutOfPatience(settings)).isFalse();
        } finally {
            kafka.stop();
        }
        assertThat(isReadyOnceOutOfPatience(settings)).as("while Kafka is away").isTrue();
    }

    private static boolean isReadyOnceOutOfPatience(Map<String, String> settings) {
        try (TestBus service = new TestBus(settings)) {
            service.bus().follow(Topic.FLAGS, event -> {});
            assertThatThrownBy(() -> service.bus().publishAndWait(List.of(EVENT)))
                    .isInstanceOf(EventsUnavailableException.class);
            return new Subscribed(service.bus(), Duration.ZERO).isMet();
        }
    }

    private Child start(String name, Command command, int port) {
        Child child = new Child(name, command, new StopRule(StopStage.STORES, Signal.KILL), workspace);
        child.start();
        await().atMost(Waiting.START_LIMIT).until(() -> {
            child.checkStarting();
            return Ports.accepts(Ports.LOOPBACK, port);
        });
        return child;
    }
}
