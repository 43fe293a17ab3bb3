package dev.tessera.zone.cell;

import dev.tessera.events.Worker;
import java.util.HashMap;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Finds and names game handlers that never return. Thread-safe. */
@Component
public final class Watchdog implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Watchdog.class);
    private static final long ROUND_MILLIS = 250;

    private record Sighting(ZoneHost.Running running, int rounds) {}

    private final HostedCells cells;
    private final long limitRounds;
    private final Worker worker = new Worker("watchdog", this::round, () -> {});
    private Map<CellActor, Sighting> sightings = Map.of();
    private volatile boolean lostThread;

    Watchdog(HostedCells cells, ZoneSettings settings) {
        this.cells = cells;
        // Counted in rounds, not time, so that a process that was frozen blames no handler when it wakes.
        this.limitRounds = settings.hangLimit().toMillis() / ROUND_MILLIS;
        worker.start();
    }

    /** A handler may still be spinning, and only the end of the process can stop it. */
    public boolean hasLostThread() {
        return lostThread;
    }

    @SuppressWarnings("ReferenceEquality") // Two runs of one handler are equal, but not the same.
    private void round() throws InterruptedException {
        Thread.sleep(ROUND_MILLIS);
        Map<CellActor, Sighting> now = new HashMap<>();
        for (CellActor actor : cells.live()) {
            ZoneHost.Running running = actor.host.running();
            Sighting last = sightings.get(actor);
            if (running != null) {
                int rounds = last != null && last.running() == running ? last.rounds() + 1 : 0;
                now.put(actor, new Sighting(running, rounds));
                if (rounds >= limitRounds && actor.host.giveUp(running)) {
                    giveUp(actor, running);
                }
            }
        }
        sightings = now;
    }

    private void giveUp(CellActor actor, ZoneHost.Running stuck) {
        Throwable where = new Throwable("Where it is stuck");
        where.setStackTrace(stuck.thread().getStackTrace());
        LOG.error(
                "{} did not return for entity {}, so cell {} is given up",
                stuck.handler(),
                stuck.entity(),
                actor.lease.getCell(),
                where);
        lostThread = true;
        actor.hung(stuck);
        stuck.thread().interrupt();
        cells.addThread();
    }

    @Override
    public void close() {
        worker.stop();
    }
}
