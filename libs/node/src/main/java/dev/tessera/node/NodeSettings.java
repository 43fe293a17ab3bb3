package dev.tessera.node;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Who this process is in the cluster.
 *
 * @param name the replica's name, such as {@code zone-1}
 * @param advertisedHost where other services reach this process
 * @param advertisedPort the gRPC port as they reach it, which a proxy or a port mapping may change
 * @param clusterSecret proves to other services that a call comes from inside the cluster
 */
@ConfigurationProperties("tessera")
public record NodeSettings(
        String name,
        String bindAddress,
        String advertisedHost,
        int advertisedPort,
        int grpcPort,
        @DefaultValue("") String clusterSecret) {
    private static final int MIN_SECRET_LENGTH = 16;

    public NodeSettings {
        if (clusterSecret.length() < MIN_SECRET_LENGTH) {
            throw new IllegalArgumentException("Set TESSERA_CLUSTER_SECRET to the same random text of at least "
                    + MIN_SECRET_LENGTH + " characters for every service.");
        }
    }

    public String grpcAddress() {
        return advertisedHost + ":" + advertisedPort;
    }

    @Override
    public String toString() {
        return name + " at " + grpcAddress();
    }
}
