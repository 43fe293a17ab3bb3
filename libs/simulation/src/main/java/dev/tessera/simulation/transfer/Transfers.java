package dev.tessera.simulation.transfer;

import dev.tessera.protocol.events.Transfer;
import dev.tessera.protocol.events.TransferAssigned;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.entity.Entities;
import dev.tessera.simulation.entity.Journey;
import dev.tessera.simulation.entity.Real;
import dev.tessera.simulation.player.Player;

/** Takes a {@link Journey} as far as its assignment. The player plays on meanwhile; a checkpoint then moves it. */
public final class Transfers {
    private static final long TIMEOUT_MILLIS = 3000;

    private record Failed(String map) {}

    private final CellContext cell;
    private final Entities entities;

    public Transfers(CellContext cell, Entities entities) {
        this.cell = cell;
        this.entities = entities;
    }

    public void advance(Player player) {
        Real entity = player.entity;
        if (entity.journey == null) {
            cell.map
                    .portalAt(entity.x, entity.y)
                    .ifPresent(portal -> entity.journey =
                            new Journey.Wanted(portal.toMap(), cell.placeAt(portal.toMap(), portal.toMarker())));
        }
        if (entity.journey instanceof Journey.Wanted wanted) {
            request(entity, wanted);
        } else if (entity.journey instanceof Journey.Requested requested
                && cell.nowMillis() - requested.atMillis() >= TIMEOUT_MILLIS) {
            entity.journey = null;
            player.event(
                    "transfer.failed",
                    cell.rules.codec().encode(new Failed(requested.to().map())));
        }
    }

    /** Ignores an assignment that is late or repeated. */
    public void assigned(TransferAssigned assigned) {
        Transfer transfer = assigned.getTransfer();
        Real entity = entities.get(transfer.getEntity());
        if (entity != null
                && entity.journey instanceof Journey.Requested requested
                && requested.atMillis() == transfer.getAttempt()) {
            entity.journey = new Journey.Assigned(requested.to(), assigned.getToCell());
        }
    }

    private void request(Real entity, Journey.Wanted wanted) {
        if (wanted.map().equals(cell.map.name())) {
            entities.place(entity, wanted.at().x(), wanted.at().y());
            entity.goal = null;
            entity.journey = null;
            return;
        }
        entity.journey = new Journey.Requested(wanted, cell.nowMillis());
        cell.host.requestTransfer(Transfer.newBuilder()
                .setEntity(entity.id)
                .setFromCell(cell.lease.getCell())
                .setAttempt(cell.nowMillis())
                .setToMap(wanted.map())
                .build());
    }
}
