package dev.tessera.login;

import dev.tessera.node.Node;
import dev.tessera.node.NodeConfiguration;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Import;

/** Accounts, tokens and characters. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@Import(NodeConfiguration.class)
public class LoginService {
    public static void main(String[] args) {
        Node.application(LoginService.class, "login").run(args);
    }
}
