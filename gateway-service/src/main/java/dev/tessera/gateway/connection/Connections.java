package dev.tessera.gateway.connection;

import dev.tessera.protocol.play.Goodbye;
import dev.tessera.protocol.play.Hello;
import io.micrometer.core.instrument.MeterRegistry;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Every connection whose socket is open. It stops before all else, and asks the clients to move. Thread-safe. */
@Component
public final class Connections implements SmartLifecycle {
    private static final long DRAIN_MILLIS = 1000;
    private static final Goodbye MOVING = Farewell.MOVING.because("This gateway is stopping. Resume on another.");

    private final ConnectionSettings limits;
    private final MeterRegistry meters;
    private final Map<Transport, Connection> open = new HashMap<>();
    private boolean draining;
    private volatile boolean running;

    Connections(ConnectionSettings limits, MeterRegistry meters) {
        this.limits = limits;
        this.meters = meters;
        meters.gauge("tessera.gateway.connections", this, Connections::count);
    }

    public synchronized boolean hasRoom() {
        return !draining && open.size() < limits.maxConnections();
    }

    /** Call on the transport's loop, and call {@link #closed} once its socket is. */
    public synchronized Connection open(
            Transport transport, Dialect dialect, InetAddress address, BiConsumer<Connection, Hello> entrance) {
        Connection connection = new Connection(transport, dialect, address, limits, entrance, this::countGoodbye);
        open.put(transport, connection);
        if (draining) {
            connection.loop().execute(() -> connection.close(MOVING));
        }
        return connection;
    }

    public synchronized void closed(Transport transport) {
        open.remove(transport);
        if (open.isEmpty()) {
            notifyAll();
        }
    }

    public synchronized List<Connection> all() {
        return List.copyOf(open.values());
    }

    @Override
    public void start() {
        running = true;
    }

    @Override
    public synchronized void stop() {
        draining = true;
        open.values().forEach(connection -> connection.close(MOVING));
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(DRAIN_MILLIS);
        try {
            while (!open.isEmpty() && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        List.copyOf(open.keySet()).forEach(Transport::abort);
        running = false;
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    private synchronized int count() {
        return open.size();
    }

    private void countGoodbye(Goodbye goodbye) {
        meters.counter("tessera.gateway.goodbyes", "code", goodbye.getCode()).increment();
    }
}
