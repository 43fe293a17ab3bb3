package dev.tessera.world;

import dev.tessera.economy.Economy;
import dev.tessera.events.EventsConfiguration;
import dev.tessera.node.Node;
import dev.tessera.node.NodeConfiguration;
import dev.tessera.node.http.HttpConfiguration;
import dev.tessera.store.StoreConfiguration;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Import;

/** Zone registry, placement, transfers and the archive. It is never on the path of a tick. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@Import({
    NodeConfiguration.class,
    StoreConfiguration.class,
    EventsConfiguration.class,
    Economy.class,
    HttpConfiguration.class
})
public class WorldService {
    public static void main(String[] args) {
        Node.application(WorldService.class, "world").run(args);
    }
}
