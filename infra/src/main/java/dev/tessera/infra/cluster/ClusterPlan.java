package dev.tessera.infra.cluster;

import dev.tessera.infra.machine.Installation;
import dev.tessera.infra.process.Command;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * What cluster to start. Left alone it is the sample game on free ports, in this JVM, with two zones, one replica of
 * each other service, and stores of its own. Do not change it once the cluster is prepared.
 */
public final class ClusterPlan {
    /** The variable with the options for the replicas' JVMs. */
    public static final String JAVA_OPTIONS = "TESSERA_JAVA_OPTIONS";

    final Path dataFolder;
    final Map<Service, Integer> replicas = new EnumMap<>(Map.of(Service.ZONE, 2));
    final Map<String, String> environment =
            new HashMap<>(Map.of("PATH", System.getenv().getOrDefault("PATH", "")));
    Path game = Installation.current().sampleGame();
    int port;
    int adminPort;
    boolean processes;
    BiConsumer<String, Map<String, String>> adjustment = (name, settings) -> {};
    Consumer<String> progress = line -> {};

    public ClusterPlan(Path dataFolder) {
        this.dataFolder = dataFolder;
    }

    public ClusterPlan game(Path folder) {
        game = folder.toAbsolutePath().normalize();
        return this;
    }

    /** The first gateway's public port and the first world's admin port; 0 takes a free one. */
    public ClusterPlan ports(int port, int adminPort) {
        this.port = port;
        this.adminPort = adminPort;
        return this;
    }

    public ClusterPlan replicas(Service service, int count) {
        replicas.put(service, count);
        return this;
    }

    /** Whether each replica gets a JVM of its own, which can be killed and frozen. */
    public ClusterPlan processes(boolean processes) {
        this.processes = processes;
        return this;
    }

    /** Variables for every replica. A store whose address is among them is used, and not started. */
    public ClusterPlan settings(Map<String, String> variables) {
        environment.putAll(variables);
        return this;
    }

    /**
     * Gets each replica's name and finished variables before its first start, and may change them: to give one replica
     * a setting of its own, say, or to lead it to a store through a proxy.
     */
    public ClusterPlan adjust(BiConsumer<String, Map<String, String>> adjustment) {
        this.adjustment = this.adjustment.andThen(adjustment);
        return this;
    }

    /** Takes one line for the user at a time, on any thread. */
    public ClusterPlan progress(Consumer<String> progress) {
        this.progress = progress;
        return this;
    }

    /** For the replicas' JVMs. */
    List<String> javaOptions() {
        String options = environment.getOrDefault(JAVA_OPTIONS, "");
        return options.isBlank() ? Command.QUICK_JVM : List.of(options.strip().split("\\s+", -1));
    }
}
