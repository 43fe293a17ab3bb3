package dev.tessera.store.placement;

import dev.tessera.protocol.space.Copies;
import dev.tessera.protocol.space.Region;
import dev.tessera.protocol.space.SpaceKey;
import dev.tessera.protocol.state.Copy;
import dev.tessera.protocol.state.Lease;

/** A cell as the directory lists it. */
public record CellEntry(int realm, long id, long space, String map, Copy copy, Region region) {
    public static CellEntry parse(int realm, long id, String stored) {
        String[] parts = stored.split(" ", 4);
        return new CellEntry(
                realm, id, Long.parseLong(parts[0]), parts[1], Copies.parse(parts[2]), Region.parse(parts[3]));
    }

    public CellEntry with(Region changed) {
        return new CellEntry(realm, id, space, map, copy, changed);
    }

    public SpaceKey spaceKey() {
        return new SpaceKey(realm, space);
    }

    public boolean sharesSpaceWith(CellEntry other) {
        return spaceKey().equals(other.spaceKey());
    }

    /** @param fence 0 for none */
    public Lease lease(long fence) {
        return Lease.newBuilder()
                .setRealm(realm)
                .setCell(id)
                .setSpace(space)
                .setMap(map)
                .setCopy(copy)
                .setFence(fence)
                .build();
    }

    String stored() {
        return space + " " + map + " " + Copies.text(copy) + " " + region;
    }
}
