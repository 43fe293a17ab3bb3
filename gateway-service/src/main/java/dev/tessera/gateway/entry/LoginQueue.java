package dev.tessera.gateway.entry;

import dev.tessera.gateway.connection.Connection;
import dev.tessera.gateway.connection.Farewell;
import io.github.bucket4j.Bucket;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.util.concurrent.EventExecutor;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;

/** Lets logins through at a set rate, in order, and tells those who wait where they stand. Thread-safe. */
@Component
final class LoginQueue {
    private static final long ROUND_MILLIS = 50;
    private static final int ROUNDS_PER_NOTICE = 20;

    private final int maxQueued;
    private final Bucket turns;
    private final Map<Connection, Runnable> waiting = new LinkedHashMap<>();
    private boolean roundDue;
    private int rounds;

    LoginQueue(EntrySettings settings, MeterRegistry meters) {
        maxQueued = settings.maxQueued();
        turns = Bucket.builder()
                .addLimit(limit -> limit.capacity(settings.loginBurst())
                        .refillGreedy(settings.loginsPerSecond(), Duration.ofSeconds(1)))
                .withNanosecondPrecision()
                .build();
        meters.gauge("tessera.gateway.login.queue", this, LoginQueue::size);
    }

    /** @param turn runs on the connection's loop */
    synchronized void join(Connection connection, Runnable turn) {
        if (waiting.isEmpty() && turns.tryConsume(1)) {
            connection.loop().execute(turn);
        } else if (waiting.size() >= maxQueued) {
            connection.close(Farewell.QUEUE_FULL.because(maxQueued + " players are waiting already. Try again later."));
        } else {
            waiting.put(connection, turn);
            connection.whenEnded(how -> leave(connection));
            connection.tellQueued(waiting.size());
            planRound(connection.loop());
        }
    }

    private synchronized void leave(Connection connection) {
        waiting.remove(connection);
    }

    private synchronized int size() {
        return waiting.size();
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void planRound(EventExecutor loop) {
        if (!roundDue && !waiting.isEmpty()) {
            roundDue = true;
            loop.schedule(() -> round(loop), ROUND_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private synchronized void round(EventExecutor loop) {
        roundDue = false;
        Iterator<Map.Entry<Connection, Runnable>> line = waiting.entrySet().iterator();
        while (line.hasNext() && turns.tryConsume(1)) {
            Map.Entry<Connection, Runnable> first = line.next();
            first.getKey().loop().execute(first.getValue());
            line.remove();
        }
        if (++rounds % ROUNDS_PER_NOTICE == 0) {
            int position = 0;
            for (Connection connection : waiting.keySet()) {
                connection.tellQueued(++position);
            }
        }
        planRound(loop);
    }
}
