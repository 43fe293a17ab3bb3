package dev.tessera.zone;

import dev.tessera.economy.Economy;
import dev.tessera.events.EventsConfiguration;
import dev.tessera.node.Node;
import dev.tessera.node.NodeConfiguration;
import dev.tessera.store.StoreConfiguration;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Import;

/** Ticks cells and runs the game's rules. Its memory is a cache of Redis. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@Import({NodeConfiguration.class, StoreConfiguration.class, EventsConfiguration.class, Economy.class})
public class ZoneService {
    public static void main(String[] args) {
        Node.application(ZoneService.class, "zone")
                .properties("tessera.zone.owns-process=true")
                .run(args);
    }
}
