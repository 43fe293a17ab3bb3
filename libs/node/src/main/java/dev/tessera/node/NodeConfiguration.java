package dev.tessera.node;

import dev.tessera.node.rpc.ClusterSecret;
import dev.tessera.node.rpc.Peers;
import dev.tessera.node.rpc.RpcServer;
import io.grpc.BindableService;
import java.net.InetSocketAddress;
import java.time.Clock;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The beans that every service has. Any {@link BindableService} bean is served on the gRPC port. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(NodeSettings.class)
public class NodeConfiguration {
    @Bean
    Clock clock() {
        return Clock.systemUTC();
    }

    @Bean
    Peers peers(NodeSettings node) {
        return new Peers(new ClusterSecret(node.clusterSecret()));
    }

    @Bean
    RpcServer rpcServer(NodeSettings node, ObjectProvider<BindableService> services) {
        return new RpcServer(
                new InetSocketAddress(node.bindAddress(), node.grpcPort()),
                new ClusterSecret(node.clusterSecret()),
                services.stream().toList());
    }
}
