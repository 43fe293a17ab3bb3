package dev.tessera.world;

import dev.tessera.node.Node;
import dev.tessera.node.NodeConfiguration;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Import;

/** Zone registry, placement, transfers and the ledger. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@Import(NodeConfiguration.class)
public class WorldService {
    public static void main(String[] args) {
        Node.application(WorldService.class, "world").run(args);
    }
}
