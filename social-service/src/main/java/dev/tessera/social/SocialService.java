package dev.tessera.social;

import dev.tessera.node.Node;
import dev.tessera.node.NodeConfiguration;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Import;

/** Friends and presence. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@Import(NodeConfiguration.class)
public class SocialService {
    public static void main(String[] args) {
        Node.application(SocialService.class, "social").run(args);
    }
}
