package dev.tessera.world.gm.audit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpStatus;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/**
 * Records requests that were refused before their route ran, up to a rate. The rest are counted, and each minute's count
 * is one entry. Strangers have an allowance apart from game masters', whose refusals they so cannot hide. Thread-safe.
 */
@Component
final class Refusals implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Refusals.class);
    private static final int ALIKE_PER_MINUTE = 10;
    private static final int PER_MINUTE = 1000;

    private final AuditLog log;
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(new CustomizableThreadFactory("gm-refusals-"));
    private final Map<List<String>, Integer> alike = new HashMap<>();
    private final Map<String, Integer> byActor = new HashMap<>();
    private final AtomicLong omitted = new AtomicLong();

    Refusals(AuditLog log) {
        this.log = log;
        var unused = timer.scheduleWithFixedDelay(this::endMinute, 1, 1, TimeUnit.MINUTES);
    }

    void add(AuditLog.Attempt attempt, int status, String code) {
        // A 503 before a route runs is PostgreSQL's absence, which is not waited out twice.
        if (status == HttpStatus.SERVICE_UNAVAILABLE.value()
                || !admit(attempt, code)
                || !store(attempt, status, code)) {
            omitted.incrementAndGet();
        }
    }

    private synchronized boolean admit(AuditLog.Attempt attempt, String code) {
        if (byActor.getOrDefault(attempt.actor(), 0) >= PER_MINUTE
                || alike.merge(List.of(attempt.actor(), attempt.address(), attempt.action(), code), 1, Integer::sum)
                        > ALIKE_PER_MINUTE) {
            return false;
        }
        byActor.merge(attempt.actor(), 1, Integer::sum);
        return true;
    }

    private boolean store(AuditLog.Attempt attempt, int status, String code) {
        try {
            log.finish(log.begin(attempt), status, code);
            return true;
        } catch (DataAccessException e) {
            LOG.warn("A refusal of {} could not be stored in the audit log", attempt.action());
            return false;
        }
    }

    private void endMinute() {
        synchronized (this) {
            alike.clear();
            byActor.clear();
        }
        long count = omitted.get();
        if (count > 0
                && store(
                        new AuditLog.Attempt("", "audit.omitted", "", "", "{\"refusals\":" + count + "}", ""),
                        HttpStatus.TOO_MANY_REQUESTS.value(),
                        "")) {
            omitted.addAndGet(-count);
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
        endMinute();
    }
}
