package dev.tessera.tests.events;

import static dev.tessera.tests.harness.Patience.patiently;

import dev.tessera.events.EventBus;
import dev.tessera.events.EventsConfiguration;
import dev.tessera.events.Subscription;
import dev.tessera.events.Topic;
import dev.tessera.infra.stores.Stores;
import dev.tessera.node.Readiness;
import dev.tessera.protocol.events.ClusterEvent;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

/** An event bus with no service around it. */
public final class TestBus implements AutoCloseable {
    final AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();
    final MeterRegistry meters = new SimpleMeterRegistry();

    /** @param environment variables, as a service would get them */
    public TestBus(Map<String, String> environment) {
        Map<String, Object> variables = new HashMap<>(environment);
        variables.put("SPRING_KAFKA_BOOTSTRAPSERVERS", environment.get(Stores.KAFKA_SERVERS));
        String source = StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME;
        context.getEnvironment()
                .getPropertySources()
                .replace(source, new SystemEnvironmentPropertySource(source, variables));
        context.registerBean(MeterRegistry.class, () -> meters);
        context.register(EventsConfiguration.class, Readiness.class);
        context.refresh();
    }

    public EventBus bus() {
        return context.getBean(EventBus.class);
    }

    /** A list that fills with the topic's events from now on. */
    public List<ClusterEvent> record(Topic topic) {
        List<ClusterEvent> heard = new CopyOnWriteArrayList<>();
        Subscription subscription = bus().follow(topic, heard::add);
        patiently().until(subscription::isReady);
        return heard;
    }

    @Override
    public void close() {
        context.close();
    }
}
