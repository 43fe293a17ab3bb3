package dev.tessera.infra.cluster;

import dev.tessera.infra.machine.Ports;
import dev.tessera.infra.process.Workspace;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** Gives each replica a name, ports, and the variables that lead it to the others. Thread-safe. */
final class Wiring {
    static final String ADMIN_PASSWORD = "TESSERA_ADMIN_PASSWORD";
    private static final String CLUSTER_SECRET = "TESSERA_CLUSTER_SECRET";

    private final ClusterPlan plan;
    private final Workspace workspace;
    private final List<Replica> replicas = new CopyOnWriteArrayList<>();

    Wiring(ClusterPlan plan, Workspace workspace) {
        this.plan = plan;
        this.workspace = workspace;
        if (plan.port != 0) {
            workspace.ports().claim(plan.port, "--port");
        }
        if (plan.adminPort != 0) {
            workspace.ports().claim(plan.adminPort, "--admin-port");
        }
        for (Service service : Service.values()) {
            for (int i = 0; i < plan.replicas.getOrDefault(service, 1); i++) {
                add(service);
            }
        }
    }

    synchronized Replica add(Service service) {
        int number = replicas(service).size() + 1;
        int chosen = switch (service) {
            case GATEWAY -> plan.port;
            case WORLD -> plan.adminPort;
            default -> 0;
        };
        Ports ports = workspace.ports();
        int httpPort = number == 1 && chosen != 0 ? chosen : ports.free();
        Replica replica = new Replica(service, service.replicaName(number), httpPort, ports.free(), ports.free());
        replicas.add(replica);
        // The port is picked free, so this is how a user finds the replica's health and metrics.
        Path address = workspace.data().folder("management").resolve(replica.name() + ".url");
        workspace.data().write(address, replica.managementUrl() + "\n");
        return replica;
    }

    List<Replica> replicas() {
        return List.copyOf(replicas);
    }

    List<Replica> replicas(Service service) {
        return replicas.stream().filter(replica -> replica.service() == service).toList();
    }

    /** The user's variables, under those that only the cluster can know. */
    Map<String, String> settings(Replica replica, Map<String, String> stores) {
        Replica login = replicas(Service.LOGIN).get(0);
        Map<String, String> settings = new HashMap<>(plan.environment);
        if (settings.getOrDefault(CLUSTER_SECRET, "").isBlank()) {
            settings.put(CLUSTER_SECRET, workspace.data().secret("cluster-secret"));
        }
        if (replica.service() == Service.WORLD
                && settings.getOrDefault(ADMIN_PASSWORD, "").isBlank()) {
            settings.put(ADMIN_PASSWORD, workspace.data().secret("admin-password"));
        }
        settings.putAll(stores);
        settings.put("TESSERA_NAME", replica.name());
        settings.put("TESSERA_BIND_ADDRESS", Ports.LOOPBACK);
        settings.put("TESSERA_ADVERTISED_HOST", Ports.LOOPBACK);
        settings.put("TESSERA_HTTP_PORT", String.valueOf(replica.httpPort()));
        settings.put("TESSERA_GRPC_PORT", String.valueOf(replica.grpcPort()));
        settings.put("TESSERA_MANAGEMENT_PORT", String.valueOf(replica.managementPort()));
        settings.put("TESSERA_LOGIN_URL", login.httpUrl().toString());
        settings.put("TESSERA_LOGIN_ADDRESS", login.grpcAddress());
        settings.put("TESSERA_SOCIAL_ADDRESS", replicas(Service.SOCIAL).get(0).grpcAddress());
        settings.put("TESSERA_GAME", plan.game.toString());
        settings.put("TESSERA_WEB_ROOT", plan.game.resolve("web").toString());
        plan.adjustment.accept(replica.name(), settings);
        return settings;
    }
}
