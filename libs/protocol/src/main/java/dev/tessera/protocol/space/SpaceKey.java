package dev.tessera.protocol.space;

import dev.tessera.protocol.state.Lease;

/** A space among those of all realms. */
public record SpaceKey(int realm, long space) {
    public static SpaceKey of(Lease lease) {
        return new SpaceKey(lease.getRealm(), lease.getSpace());
    }
}
