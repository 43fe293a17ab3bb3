package dev.tessera.zone.cell;

import dev.tessera.protocol.link.Attach;
import dev.tessera.protocol.link.Command;
import dev.tessera.protocol.link.Delivery;
import dev.tessera.simulation.port.Client;

/** A gateway's attachment to a cell. */
public final class Attachment implements Client {
    final Outlet outlet;
    final long number;
    private final CellActor actor;
    private final Attach attach;

    public Attachment(CellActor actor, Outlet outlet, long number, Attach attach) {
        this.actor = actor;
        this.outlet = outlet;
        this.number = number;
        this.attach = attach;
    }

    /** Passes one of the gateway's commands to the cell. Thread-safe. */
    public void accept(Command command) {
        actor.accept(this, command);
    }

    @Override
    public Attach attach() {
        return attach;
    }

    @Override
    public void deliver(Delivery.Builder delivery) {
        actor.deliver(this, delivery);
    }
}
