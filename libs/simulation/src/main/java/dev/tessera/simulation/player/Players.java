package dev.tessera.simulation.player;

import dev.tessera.protocol.state.Passing;
import dev.tessera.simulation.entity.Real;
import dev.tessera.simulation.port.Client;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import java.util.Collection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The players among a cell's entities. */
public final class Players {
    private final Long2ObjectMap<Player> byId = new Long2ObjectLinkedOpenHashMap<>();

    public Player add(Real entity, Passing passing) {
        Player player = new Player(entity, passing);
        byId.put(entity.id, player);
        return player;
    }

    public Player remove(Real entity) {
        return Objects.requireNonNull(byId.remove(entity.id));
    }

    public @Nullable Player get(long id) {
        return byId.get(id);
    }

    public Player of(Real entity) {
        return Objects.requireNonNull(byId.get(entity.id));
    }

    /** The player that this client controls, unless it has been replaced or the player has gone. */
    public @Nullable Player of(Client client) {
        Player player = byId.get(client.attach().getCharacter());
        return player != null && player.client == client ? player : null;
    }

    public Collection<Player> all() {
        return byId.values();
    }
}
