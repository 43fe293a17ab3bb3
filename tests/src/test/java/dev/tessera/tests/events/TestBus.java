package dev.tessera.tests.events;

import dev.tessera.events.EventBus;
import dev.tessera.events.EventsConfiguration;
import dev.tessera.events.Subscription;
import dev.tessera.events.Topic;
import dev.tessera.protocol.events.ClusterEvent;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.core.env.MapPropertySource;

/** An event bus with no service around it. */
public final class TestBus implements AutoCloseable {
    final AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();
    final MeterRegistry meters = new SimpleMeterRegistry();

    public TestBus(String kafkaServers, String prefix) {
        Map<String, Object> settings = Map.of(
                "spring.kafka.bootstrap-servers", kafkaServers,
                "tessera.events.prefix", prefix,
                "tessera.events.max-queued", 100);
        context.getEnvironment().getPropertySources().addFirst(new MapPropertySource("test", settings));
        context.registerBean(MeterRegistry.class, () -> meters);
        context.register(EventsConfiguration.class);
        context.refresh();
    }

    public static ConditionFactory eventually() {
        return Awaitility.await().atMost(Duration.ofSeconds(90)).dontCatchUncaughtExceptions();
    }

    public EventBus bus() {
        return context.getBean(EventBus.class);
    }

    /** A list that fills with the topic's events from now on. */
    public List<ClusterEvent> record(Topic topic) {
        List<ClusterEvent> heard = new CopyOnWriteArrayList<>();
        Subscription subscription = bus().follow(topic, heard::add);
        eventually().until(subscription::isReady);
        return heard;
    }

    @Override
    public void close() {
        context.close();
    }
}
