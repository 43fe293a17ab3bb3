package dev.tessera.social;

import dev.tessera.economy.Economy;
import dev.tessera.events.outbox.OutboxConfiguration;
import dev.tessera.node.Node;
import dev.tessera.node.NodeConfiguration;
import dev.tessera.store.StoreConfiguration;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Import;
import org.springframework.scheduling.annotation.EnableScheduling;

/** Friends, chat, parties, guilds, mail and leaderboards. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableScheduling
@Import({NodeConfiguration.class, StoreConfiguration.class, OutboxConfiguration.class, Economy.class})
public class SocialService {
    public static void main(String[] args) {
        Node.application(SocialService.class, "social").run(args);
    }
}
