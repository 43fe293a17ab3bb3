package dev.tessera.world.transfer;

import dev.tessera.events.EventBus;
import dev.tessera.events.Topic;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.events.Transfer;
import dev.tessera.protocol.events.TransferAssigned;
import dev.tessera.world.spaces.Spaces;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import org.springframework.stereotype.Component;

/**
 * Answers a requested transfer with a cell that has a zone, or a refusal. Every replica answers, so none's death
 * holds up a transfer; the cell takes the first answer.
 */
@Component
final class TransferDesk {
    /** After an outage, requests that their cells have long given up would only delay the new ones. */
    private static final Duration STALE = Duration.ofSeconds(30);

    private final EventBus events;
    private final Spaces spaces;
    private final Clock clock;
    private final MeterRegistry meters;

    TransferDesk(EventBus events, Spaces spaces, Clock clock, MeterRegistry meters) {
        this.events = events;
        this.spaces = spaces;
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
        Spaces.Destination to = spaces.find(realm, transfer.getEntity(), transfer.getTo(), transfer.getCapacity());
        if (to.placed() || !to.refusal().isEmpty()) {
            TransferAssigned.Builder answer =
                    TransferAssigned.newBuilder().setTransfer(transfer).setRefusal(to.refusal());
            to.cell().ifPresent(cell -> answer.setTo(cell.lease(0)));
            events.publish(ClusterEvent.newBuilder()
                    .setId("transfer-assigned/" + transfer.getEntity() + "/" + transfer.getAttempt())
                    .setRealm(realm)
                    .setAt(clock.millis())
                    .setTransferAssigned(answer)
                    .build());
        }
    }
}
