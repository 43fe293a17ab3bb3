package dev.tessera.login;

import dev.tessera.events.outbox.OutboxConfiguration;
import dev.tessera.node.Node;
import dev.tessera.node.NodeConfiguration;
import dev.tessera.node.http.HttpConfiguration;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Import;
import org.springframework.scheduling.annotation.EnableScheduling;

/** Accounts, tokens and characters. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableScheduling
@Import({NodeConfiguration.class, HttpConfiguration.class, OutboxConfiguration.class})
public class LoginService {
    public static void main(String[] args) {
        Node.application(LoginService.class, "login").run(args);
    }
}
