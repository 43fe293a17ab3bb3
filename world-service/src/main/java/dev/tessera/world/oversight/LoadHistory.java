package dev.tessera.world.oversight;

import dev.tessera.protocol.world.CellReport;
import dev.tessera.protocol.world.Recollection;
import dev.tessera.protocol.world.ZoneReport;
import dev.tessera.store.leader.Term;
import dev.tessera.world.leader.Duty;
import dev.tessera.world.zones.ZoneRegistry;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import org.springframework.stereotype.Component;

/** The zones' last hour, in the leader's memory, so that a console has charts as it opens. Thread-safe. */
@Component
public final class LoadHistory implements Duty {
    private static final Duration INTERVAL = Duration.ofSeconds(2);
    private static final int SAMPLES = 1800;

    private final ZoneRegistry registry;
    private final Clock clock;
    private final Deque<Recollection.Sample> samples = new ArrayDeque<>();

    LoadHistory(ZoneRegistry registry, Clock clock) {
        this.registry = registry;
        this.clock = clock;
    }

    public synchronized Recollection after(long millis) {
        return Recollection.newBuilder()
                .addAllSamples(samples.stream()
                        .filter(sample -> sample.getAt() > millis)
                        .toList())
                .build();
    }

    @Override
    public synchronized void round(Term term) {
        if (samples.size() == SAMPLES) {
            samples.remove();
        }
        samples.add(Recollection.Sample.newBuilder()
                .setAt(clock.millis())
                .addAllZones(registry.zones().stream()
                        .map(zone -> sample(zone.report()))
                        .toList())
                .build());
    }

    @Override
    public Duration interval() {
        return INTERVAL;
    }

    private static Recollection.Zone sample(ZoneReport report) {
        Recollection.Zone.Builder zone =
                Recollection.Zone.newBuilder().setName(report.getName()).setCells(report.getCellsCount());
        report.getCellsList().stream()
                .map(CellReport::getCensus)
                .forEach(cell -> zone.setPlayers(zone.getPlayers() + cell.getPlayers())
                        .setMeanTickMillis(Math.max(zone.getMeanTickMillis(), cell.getMeanTickMillis()))
                        .setLongestTickMillis(Math.max(zone.getLongestTickMillis(), cell.getLongestTickMillis())));
        return zone.build();
    }
}
