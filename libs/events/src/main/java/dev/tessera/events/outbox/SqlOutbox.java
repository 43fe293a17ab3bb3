package dev.tessera.events.outbox;

import com.google.protobuf.InvalidProtocolBufferException;
import dev.tessera.events.EventBus;
import dev.tessera.events.Topic;
import dev.tessera.events.Worker;
import dev.tessera.node.sql.Statements;
import dev.tessera.protocol.events.ClusterEvent;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.dao.TransientDataAccessResourceException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Publishes events if, and only if, the transaction that added them commits: at least once, and in the order added.
 * Replicas take turns to relay. Thread-safe.
 */
public final class SqlOutbox implements SmartLifecycle {
    private static final Logger log = LoggerFactory.getLogger(SqlOutbox.class);
    private static final int MAX_BATCH = 500;
    private static final long TURN_WAIT_MILLIS = 50;

    private final Statements sql = new Statements(SqlOutbox.class);
    private final Semaphore committed = new Semaphore(0);
    private final AtomicLong size = new AtomicLong();
    private final Worker relay = new Worker("outbox-relay", this::relay, () -> {});
    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final EventBus bus;
    private final Clock clock;
    private final OutboxSettings settings;
    private final Counter undecodable;
    private volatile boolean running;

    SqlOutbox(
            JdbcClient jdbc,
            TransactionTemplate transactions,
            EventBus bus,
            Clock clock,
            OutboxSettings settings,
            MeterRegistry meters) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.bus = bus;
        this.clock = clock;
        this.settings = settings;
        meters.gauge("tessera.outbox.events", size);
        undecodable = meters.counter("tessera.outbox.undecodable");
    }

    /**
     * Gives the event its id and time, and adds it to the caller's transaction.
     *
     * @throws TransientDataAccessResourceException if the outbox was full when the relay last looked
     */
    public void add(ClusterEvent.Builder event) {
        if (!TransactionSynchronizationManager.isActualTransactionActive()) {
            throw new IllegalStateException("An event can be added to the outbox only inside a transaction");
        }
        if (size.get() >= settings.maxEvents()) {
            throw new TransientDataAccessResourceException(size + " events are waiting for Kafka");
        }
        ClusterEvent stamped =
                event.setId(UUID.randomUUID().toString()).setAt(clock.millis()).build();
        // An event that no topic takes would block all those after it.
        Topic.of(stamped);
        jdbc.sql(sql.get("add")).param("event", stamped.toByteArray()).update();
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                committed.release();
            }
        });
    }

    private void relay() throws InterruptedException {
        committed.drainPermits();
        size.set(jdbc.sql(sql.get("size")).query(Long.class).single());
        if (size.get() == 0) {
            boolean unused = committed.tryAcquire(settings.pollInterval().toMillis(), TimeUnit.MILLISECONDS);
        } else if (!Boolean.TRUE.equals(transactions.execute(transaction -> publishOldest()))) {
            Thread.sleep(TURN_WAIT_MILLIS);
        }
    }

    /** Returns false if it is another replica's turn. The rows come back if Kafka does not confirm. */
    private boolean publishOldest() {
        if (!jdbc.sql(sql.get("take-turn")).query(Boolean.class).single()) {
            return false;
        }
        List<ClusterEvent> events = new ArrayList<>();
        jdbc.sql(sql.get("take-oldest")).param("most", MAX_BATCH).query(row -> {
            try {
                events.add(ClusterEvent.parseFrom(row.getBytes("event")));
            } catch (InvalidProtocolBufferException e) {
                undecodable.increment();
                log.error("Skipped a row of the outbox that is not an event", e);
            }
        });
        bus.publishAndWait(events);
        return true;
    }

    @Override
    public void start() {
        running = true;
        relay.start();
    }

    @Override
    public void stop() {
        running = false;
        relay.stop();
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    /** Low, so that it outlasts the servers whose requests add events. */
    @Override
    public int getPhase() {
        return 0;
    }
}
