package dev.tessera.infra.stores;

import dev.tessera.infra.machine.Ports;
import dev.tessera.infra.process.Child;
import dev.tessera.infra.process.Command;
import dev.tessera.infra.process.Signal;
import dev.tessera.infra.process.StopRule;
import dev.tessera.infra.process.StopStage;
import dev.tessera.infra.process.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One KRaft node, broker and controller at once, in a JVM of its own. */
final class LocalKafka implements LocalStore {
    private final Workspace workspace;
    private final int port;
    private final int controllerPort;

    LocalKafka(Workspace workspace) {
        this.workspace = workspace;
        this.port = workspace.ports().free();
        this.controllerPort = workspace.ports().free();
    }

    @Override
    public Child prepare() {
        Path folder = workspace.data().folder("kafka");
        Path file = folder.resolve("server.properties");
        workspace.data().write(file, configuration());
        List<String> words = new ArrayList<>(Command.QUICK_JVM);
        words.addAll(List.of(
                "-Xmx512m",
                KafkaBroker.class.getName(),
                file.toString(),
                folder.resolve("data").toString()));
        Command command = Command.java(workspace.installation(), "infra", words, Map.of());
        return new Child("kafka", command, new StopRule(StopStage.STORES, Signal.TERM), workspace);
    }

    /** The short session lets a restarted broker take its killed self's place in seconds. */
    private String configuration() {
        return """
                process.roles=broker,controller
                node.id=1
                controller.quorum.voters=1@%1$s:%3$s
                listeners=PLAINTEXT://%1$s:%2$s,CONTROLLER://%1$s:%3$s
                controller.listener.names=CONTROLLER
                listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
                offsets.topic.replication.factor=1
                offsets.topic.num.partitions=1
                transaction.state.log.replication.factor=1
                transaction.state.log.min.isr=1
                group.initial.rebalance.delay.ms=0
                log.cleaner.dedupe.buffer.size=2097152
                log.flush.interval.messages=1
                broker.heartbeat.interval.ms=500
                broker.session.timeout.ms=4000
                num.network.threads=1
                num.io.threads=4
                """.formatted(Ports.LOOPBACK, port, controllerPort);
    }

    @Override
    public Map<String, String> settings() {
        return Map.of(Stores.KAFKA_SERVERS, Ports.LOOPBACK + ":" + port);
    }

    @Override
    public boolean isReady() {
        return Probes.kafka(settings()).isEmpty();
    }
}
