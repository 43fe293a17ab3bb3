package dev.tessera.zone;

import dev.tessera.node.Node;
import dev.tessera.node.NodeConfiguration;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Import;

/** Ticks cells and runs the game's rules. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@Import(NodeConfiguration.class)
public class ZoneService {
    public static void main(String[] args) {
        Node.application(ZoneService.class, "zone").run(args);
    }
}
