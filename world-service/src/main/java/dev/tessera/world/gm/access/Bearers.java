package dev.tessera.world.gm.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.tessera.node.sql.Statements;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/**
 * Finds whose a token or key is. PostgreSQL is asked on every request, so that a change holds at once on every replica.
 * While it is away, those it vouched for lately may still look, since that is when they most need to. Thread-safe.
 */
@Component
final class Bearers implements AutoCloseable {
    private static final Statements SQL = new Statements(Bearers.class);
    private static final Duration PATIENCE = Duration.ofSeconds(2);
    private static final Duration GRACE = Duration.ofMinutes(15);

    private record Bearer(Actor actor, Instant until) {}

    private final JdbcClient jdbc;
    private final Clock clock;
    private final Cache<String, Bearer> vouchedFor =
            Caffeine.newBuilder().maximumSize(10_000).expireAfterWrite(GRACE).build();
    private final ThreadPoolExecutor lookups = new ThreadPoolExecutor(
            2, 2, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(256), new CustomizableThreadFactory("gm-bearers-"));
    private volatile boolean away;

    Bearers(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    Actor identify(Secret secret, boolean onlyLooks) throws InterruptedException {
        String hash = secret.hash();
        Bearer known = onlyLooks ? vouchedFor.getIfPresent(hash) : null;
        return (known == null ? lookUp(hash) : lookUpOr(hash, known))
                .filter(bearer -> bearer.until().isAfter(clock.instant()))
                .orElseThrow(Secret::invalid)
                .actor();
    }

    private Optional<Bearer> lookUpOr(String hash, Bearer known) throws InterruptedException {
        try {
            Future<Optional<Bearer>> answer = lookups.submit(() -> lookUp(hash));
            return answer.get(away ? PATIENCE.toMillis() / 20 : PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException e) {
            away = true;
            return Optional.of(known);
        } catch (RejectedExecutionException e) {
            return away ? Optional.of(known) : lookUp(hash);
        }
    }

    private Optional<Bearer> lookUp(String hash) {
        Optional<Bearer> found = jdbc.sql(SQL.get("find"))
                .param("hash", hash)
                .query((row, index) -> new Bearer(
                        new Actor(row.getString("name"), Rights.read(row)),
                        row.getTimestamp("until").toInstant()))
                .optional();
        away = false;
        found.ifPresentOrElse(bearer -> vouchedFor.put(hash, bearer), () -> vouchedFor.invalidate(hash));
        return found;
    }

    @Override
    public void close() {
        lookups.shutdownNow();
    }
}
