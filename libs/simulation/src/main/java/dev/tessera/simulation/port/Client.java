package dev.tessera.simulation.port;

import dev.tessera.protocol.link.Attach;
import dev.tessera.protocol.link.Delivery;

/** One attachment of a player's connection to a cell. Compared by identity. */
public interface Client {
    Attach attach();

    /** The delivery lacks only its attachment's number. */
    void deliver(Delivery.Builder delivery);
}
