package dev.tessera.tests.harness;

import dev.tessera.infra.cluster.SharedJvm;
import dev.tessera.infra.machine.Ports;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.springframework.context.ConfigurableApplicationContext;

/** One service in this JVM, on free ports. */
public final class TestService implements AutoCloseable {
    /** What every test service has, unless its settings give another; so they can call each other. */
    public static final String CLUSTER_SECRET = UUID.randomUUID().toString();

    private final Ports ports = new Ports();
    private final Map<String, String> settings = new HashMap<>();
    private final ConfigurableApplicationContext context;

    private TestService(Class<?> main, String service, Map<String, String> environment) {
        settings.put("TESSERA_CLUSTER_SECRET", CLUSTER_SECRET);
        settings.put("TESSERA_HTTP_PORT", String.valueOf(ports.free()));
        settings.put("TESSERA_GRPC_PORT", String.valueOf(ports.free()));
        settings.put("TESSERA_MANAGEMENT_PORT", String.valueOf(ports.free()));
        settings.putAll(environment);
        try {
            context = SharedJvm.application(main, service, settings).run();
        } catch (RuntimeException e) {
            ports.close();
            throw e;
        }
    }

    /**
     * Returns once the service has started.
     *
     * @param service such as {@code login}
     * @param environment variables, which override the ports and the secret chosen here
     */
    public static TestService start(Class<?> main, String service, Map<String, String> environment) {
        return new TestService(main, service, environment);
    }

    /** With no slash at the end. */
    public URI httpUrl() {
        return URI.create("http://" + address("TESSERA_HTTP_PORT"));
    }

    public URI managementUrl() {
        return URI.create("http://" + address("TESSERA_MANAGEMENT_PORT"));
    }

    public String grpcAddress() {
        return address("TESSERA_GRPC_PORT");
    }

    private String address(String variable) {
        return Ports.LOOPBACK + ":" + settings.get(variable);
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    @Override
    public void close() {
        context.close();
        ports.close();
    }
}
