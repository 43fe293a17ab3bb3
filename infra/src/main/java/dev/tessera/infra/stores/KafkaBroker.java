package dev.tessera.infra.stores;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;
import org.slf4j.LoggerFactory;
import org.springframework.util.FileSystemUtils;

/** The main class of the local broker's process. These classes are Kafka's internals: check them on each upgrade. */
public final class KafkaBroker {
    private KafkaBroker() {}

    /** Takes the properties file and the folder for the broker's data. */
    public static void main(String[] args) throws Exception {
        ((Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME)).setLevel(Level.WARN);
        Path data = Path.of(args[1]);
        if (!Files.exists(data)) {
            format(data);
        }
        Properties properties = Utils.loadProps(args[0]);
        properties.setProperty("log.dirs", data.toString());
        KafkaRaftServer server = new KafkaRaftServer(KafkaConfig.fromProps(properties, false), Time.SYSTEM);
        try {
            server.startup();
        } catch (RuntimeException e) {
            // Threads of the half-started broker would keep the process alive.
            LoggerFactory.getLogger(KafkaBroker.class).error("The broker did not start", e);
            System.exit(1);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(server::shutdown));
        server.awaitShutdown();
    }

    private static void format(Path data) throws Exception {
        Path draft = data.resolveSibling("data.draft");
        FileSystemUtils.deleteRecursively(draft);
        new Formatter()
                .setNodeId(1)
                .setClusterId(Uuid.randomUuid().toString())
                .addDirectory(draft.toString())
                .setMetadataLogDirectory(draft.toString())
                .setControllerListenerName("CONTROLLER")
                .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
                .run();
        Files.move(draft, data);
    }
}
