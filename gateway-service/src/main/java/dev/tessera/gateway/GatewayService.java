package dev.tessera.gateway;

import dev.tessera.events.EventsConfiguration;
import dev.tessera.node.Node;
import dev.tessera.node.NodeConfiguration;
import dev.tessera.store.StoreConfiguration;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Import;

/** Public routes and game connections. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@Import({NodeConfiguration.class, StoreConfiguration.class, EventsConfiguration.class})
public class GatewayService {
    public static void main(String[] args) {
        Node.application(GatewayService.class, "gateway").run(args);
    }
}
