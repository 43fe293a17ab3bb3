package dev.tessera.world.players;

import dev.tessera.protocol.goods.Wallet;
import dev.tessera.protocol.state.Holder;
import dev.tessera.protocol.state.LiveState;
import dev.tessera.protocol.state.Place;
import dev.tessera.protocol.world.GameFacts;
import dev.tessera.store.cell.CellEdits;
import dev.tessera.store.holder.HolderCache;
import dev.tessera.store.placement.Placement;
import dev.tessera.store.placement.Placements;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Describes a character. Its place is as of its cell's last checkpoint. Blocking; thread-safe. */
@Component
public final class Profiles {
    /** {@code zone} and {@code cell} are empty for a character that is out of the world. */
    public record Profile(
            String id,
            String realm,
            String name,
            boolean online,
            String map,
            double x,
            double y,
            int line,
            String instance,
            String zone,
            String cell,
            Map<String, Long> balances,
            Map<String, Long> items,
            boolean frozen) {}

    private final Roster roster;
    private final HolderCache holders;
    private final Placements placements;
    private final Gazetteer gazetteer;

    Profiles(Roster roster, HolderCache holders, Placements placements, Gazetteer gazetteer) {
        this.roster = roster;
        this.holders = holders;
        this.placements = placements;
        this.gazetteer = gazetteer;
    }

    public Profile of(long id) {
        CellEdits.Located player = roster.find(id);
        Holder holder = holders.reload(player.realm(), id).join();
        if (!holder.getDamage().isEmpty()) {
            throw Roster.damaged(holder.getDamage());
        }
        GameFacts game = gazetteer.facts();
        LiveState state = Roster.stateOf(player);
        Place place = state.getMap().isEmpty()
                ? Gazetteer.entrance(game, game.getStartMap())
                : Place.newBuilder()
                        .setMap(state.getMap())
                        .setX(state.getX())
                        .setY(state.getY())
                        .build();
        Placement placement =
                player.online() ? placements.all(player.realm()).join().get(player.cell()) : null;
        Wallet wallet = Wallet.of(holder, game.getCatalogue());
        return new Profile(
                Long.toString(id),
                Integer.toString(player.realm()),
                player.name(),
                player.online(),
                place.getMap(),
                place.getX(),
                place.getY(),
                state.getCopy().getLine(),
                state.getCopy().getInstance(),
                placement == null ? "" : placement.zone(),
                player.online() ? Long.toString(player.cell()) : "",
                wallet.balances(),
                wallet.items(),
                holder.containsRecords(Wallet.FROZEN));
    }
}
