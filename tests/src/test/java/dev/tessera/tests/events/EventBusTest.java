package dev.tessera.tests.events;

import static dev.tessera.tests.harness.Patience.patiently;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.events.EventsUnavailableException;
import dev.tessera.events.Subscription;
import dev.tessera.events.Topic;
import dev.tessera.infra.process.Child;
import dev.tessera.infra.process.Signal;
import dev.tessera.infra.process.Workspace;
import dev.tessera.infra.stores.Stores;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.events.PresenceChanged;
import dev.tessera.tests.harness.TestStores;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.availability.ApplicationAvailability;
import org.springframework.boot.availability.AvailabilityChangeEvent;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.boot.kafka.autoconfigure.KafkaConfigBuilder;
import org.springframework.boot.kafka.autoconfigure.KafkaProperties;

@Tag("slow")
class EventBusTest {
    private static final Map<String, String> STORES = TestStores.shared().environment();

    private final String prefix = UUID.randomUUID().toString();

    @AutoClose
    private final TestBus one = newBus(STORES);

    @AutoClose
    private final TestBus two = newBus(STORES);

    @Test
    void everyFollowerGetsLaterEventsInOrderAndNoEarlierOnes() {
        one.bus().publishAndWait(events(0, 3));
        List<ClusterEvent> here = one.record(Topic.PRESENCE);
        List<ClusterEvent> there = two.record(Topic.PRESENCE);

        assertThat(events(3, 60)).allMatch(one.bus()::publish);

        patiently().untilAsserted(() -> assertThat(here).isEqualTo(there).isEqualTo(events(3, 60)));
    }

    @Test
    void aGroupReadsFromTheStartRetriesAFailedBatchAndHandsOnItsPlace() {
        one.bus().publishAndWait(events(0, 5));
        List<ClusterEvent> first = new CopyOnWriteArrayList<>();
        AtomicInteger calls = new AtomicInteger();
        Subscription leaving = one.bus().share(Topic.PRESENCE, "group", batch -> {
            if (calls.incrementAndGet() <= 2) {
                throw new IllegalStateException("The database is away");
            }
            first.addAll(batch);
        });
        patiently().untilAsserted(() -> assertThat(first).isEqualTo(events(0, 5)));
        one.bus().publishAndWait(events(5, 6));
        patiently().until(() -> first.size() == 6);
        leaving.close();

        List<ClusterEvent> second = new CopyOnWriteArrayList<>();
        two.bus().share(Topic.PRESENCE, "group", second::addAll);
        one.bus().publishAndWait(events(6, 9));

        patiently().untilAsserted(() -> assertThat(second).containsSequence(events(6, 9)));
        assertThat(second).doesNotContainAnyElementsOf(events(0, 5));
    }

    @Test
    void theLagCountsWhatAFailingHandlerHasYetToTake() {
        AtomicBoolean away = new AtomicBoolean(true);
        one.bus().share(Topic.PRESENCE, "group", batch -> {
            if (away.get()) {
                throw new IllegalStateException("The database is away");
            }
        });
        one.bus().publishAndWait(events(0, 7));
        patiently().until(() -> one.meters.get("tessera.events.lag").gauge().value() == 7);

        away.set(false);

        patiently().until(() -> one.meters.get("tessera.events.lag").gauge().value() == 0);
    }

    @Test
    void aRecordThatIsNoEventAndAFailingHandlerAreCountedAndPassed() throws Exception {
        List<ClusterEvent> heard = new CopyOnWriteArrayList<>();
        Subscription subscription = one.bus().follow(Topic.PRESENCE, event -> {
            heard.add(event);
            throw new IllegalStateException("A bug in the handler");
        });
        patiently().until(subscription::isReady);
        try (var producer = new KafkaProducer<>(
                KafkaConfigBuilder.of(one.context.getBean(KafkaProperties.class))
                        .producer()
                        .build(),
                new StringSerializer(),
                new ByteArraySerializer())) {
            producer.send(new ProducerRecord<>(prefix + ".presence", "7", new byte[] {-1, -1}))
                    .get();
            producer.send(new ProducerRecord<>(prefix + ".presence", "7", null)).get();
        }
        one.bus().publishAndWait(events(0, 2));

        patiently()
                .until(() -> one.meters
                                .get("tessera.events.handler.failures")
                                .counter()
                                .count()
                        == 2);
        assertThat(heard).isEqualTo(events(0, 2));
        assertThat(one.meters.get("tessera.events.undecodable").counter().count())
                .isEqualTo(2);
    }

    @Test
    void anEventThatCanNeverBeSentIsRefusedAtOnce() {
        ClusterEvent huge =
                events(0, 1).get(0).toBuilder().setId("x".repeat(2_000_000)).build();
        assertThatThrownBy(() -> one.bus().publish(huge)).hasMessageContaining("limit");
        assertThatThrownBy(() -> one.bus().publish(ClusterEvent.getDefaultInstance()))
                .hasMessageContaining("body");
    }

    @Test
    void aServiceStartsBeforeKafkaAndMissesNothingWhenKafkaIsKilled(@TempDir Path folder) {
        Map<String, String> allButKafka = new HashMap<>(STORES);
        allButKafka.remove(Stores.KAFKA_SERVERS);
        try (Workspace workspace = Workspace.open(folder, progress -> {});
                Stores stores = new Stores(workspace, allButKafka);
                TestBus service = newBus(stores.settings())) {
            List<ClusterEvent> followed = new CopyOnWriteArrayList<>();
            List<ClusterEvent> shared = new CopyOnWriteArrayList<>();
            service.bus().follow(Topic.PRESENCE, followed::add);
            service.bus().share(Topic.PRESENCE, "group", shared::addAll);
            AvailabilityChangeEvent.publish(service.context, ReadinessState.ACCEPTING_TRAFFIC);
            ApplicationAvailability probe = service.context.getBean(ApplicationAvailability.class);
            assertThat(probe.getReadinessState()).isEqualTo(ReadinessState.REFUSING_TRAFFIC);

            stores.start();
            stores.awaitKafka();
            patiently().until(probe::getReadinessState, ReadinessState.ACCEPTING_TRAFFIC::equals);

            Child kafka = stores.processes().get(0);
            kafka.holdRestart();
            kafka.signal(Signal.KILL);
            patiently().until(() -> !kafka.isAlive());
            assertThatThrownBy(() -> service.bus().publishAndWait(events(500, 501)))
                    .isInstanceOf(EventsUnavailableException.class);
            assertThat(events(0, 100)).allMatch(service.bus()::publish);
            assertThat(service.bus().publish(events(100, 101).get(0))).isFalse();
            assertThat(probe.getReadinessState()).isEqualTo(ReadinessState.ACCEPTING_TRAFFIC);
            kafka.allowRestart();

            patiently().untilAsserted(() -> {
                assertThat(followed.stream().distinct()).isEqualTo(events(0, 100));
                assertThat(shared.stream().distinct()).isEqualTo(events(0, 100));
            });
        }
    }

    private TestBus newBus(Map<String, String> stores) {
        Map<String, String> environment = new HashMap<>(stores);
        environment.put("TESSERA_EVENTS_PREFIX", prefix);
        environment.put("TESSERA_EVENTS_MAX_QUEUED", "100");
        return new TestBus(environment);
    }

    /** About one character, so that they keep their order. */
    private static List<ClusterEvent> events(int from, int until) {
        return IntStream.range(from, until)
                .mapToObj(number -> ClusterEvent.newBuilder()
                        .setId("event-" + number)
                        .setPresenceChanged(PresenceChanged.newBuilder().setCharacter(7))
                        .build())
                .toList();
    }
}
