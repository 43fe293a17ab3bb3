package dev.tessera.world.transfer;

import dev.tessera.events.EventBus;
import dev.tessera.events.Topic;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.events.Transfer;
import dev.tessera.protocol.events.TransferAssigned;
import dev.tessera.store.placement.CellDirectory;
import dev.tessera.store.placement.Placements;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.util.Set;
import org.springframework.stereotype.Component;

/**
 * Answers a requested transfer with a cell that has a zone. Every replica answers, with the same event, so none's death
 * holds up a transfer; the cell takes the first answer.
 */
@Component
final class TransferDesk {
    /** After an outage, requests that their cells have long given up would only delay the new ones. */
    private static final Duration STALE = Duration.ofSeconds(30);

    private final EventBus events;
    private final CellDirectory directory;
    private final Placements placements;
    private final Clock clock;
    private final MeterRegistry meters;

    TransferDesk(EventBus events, CellDirectory directory, Placements placements, Clock clock, MeterRegistry meters) {
        this.events = events;
        this.directory = directory;
        this.placements = placements;
        this.clock = clock;
        this.meters = meters;
        events.follow(Topic.TRANSFERS, this::handle);
    }

    private void handle(ClusterEvent event) {
        if (event.hasTransferCompleted()) {
            meters.counter("tessera.world.transfers", "step", "completed").increment();
        } else if (event.hasTransferRequested() && clock.millis() - event.getAt() < STALE.toMillis()) {
            meters.counter("tessera.world.transfers", "step", "requested").increment();
            assign(event.getRealm(), event.getTransferRequested().getTransfer());
        }
    }

    private void assign(int realm, Transfer transfer) {
        Set<Long> placed = placements.all(realm).join().keySet();
        directory.cells(realm).stream()
                .filter(cell -> cell.map().equals(transfer.getToMap()) && placed.contains(cell.id()))
                .findFirst()
                .ifPresent(cell -> events.publish(ClusterEvent.newBuilder()
                        .setId("transfer-assigned/" + transfer.getEntity() + "/" + transfer.getAttempt())
                        .setRealm(realm)
                        .setAt(clock.millis())
                        .setTransferAssigned(TransferAssigned.newBuilder()
                                .setTransfer(transfer)
                                .setToCell(cell.id()))
                        .build()));
    }
}
