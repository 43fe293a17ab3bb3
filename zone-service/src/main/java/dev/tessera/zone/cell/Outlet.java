package dev.tessera.zone.cell;

import dev.tessera.protocol.link.Downstream;

/** A gateway, as cells send to it. Thread-safe; never blocks. */
public interface Outlet {
    void send(Downstream batch);

    /** The attachment has ended, so that commands for it can be dropped. */
    void forget(long attachment);
}
