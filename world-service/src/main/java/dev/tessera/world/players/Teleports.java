package dev.tessera.world.players;

import dev.tessera.economy.Economy;
import dev.tessera.protocol.LiveStates;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.protocol.state.Lease;
import dev.tessera.protocol.state.LiveState;
import dev.tessera.protocol.state.Notice;
import dev.tessera.store.cell.CellEdits;
import dev.tessera.store.placement.CellDirectory;
import java.time.Clock;
import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Moves a character: one that is out of the world in Redis, and any other by a notice to its cell. Thread-safe. */
@Component
public final class Teleports {
    private static final Duration DEADLINE = Duration.ofSeconds(10);

    private final Roster roster;
    private final Gazetteer gazetteer;
    private final CellEdits cells;
    private final CellDirectory directory;
    private final Economy economy;
    private final Clock clock;

    Teleports(
            Roster roster,
            Gazetteer gazetteer,
            CellEdits cells,
            CellDirectory directory,
            Economy economy,
            Clock clock) {
        this.roster = roster;
        this.gazetteer = gazetteer;
        this.cells = cells;
        this.directory = directory;
        this.economy = economy;
        this.clock = clock;
    }

    /** Blocks for a few seconds at most. Returns false if the move is ordered, but has not been seen to happen. */
    public boolean teleport(long character, String map, @Nullable Double x, @Nullable Double y)
            throws InterruptedException {
        Gazetteer.Place place = gazetteer.resolve(map, x, y);
        CellEdits.Located player = roster.find(character);
        if (!player.online() && relocate(player, place)) {
            return true;
        }
        long version = order(player, place);
        return Patience.until(() -> {
            LiveState state = Roster.stateOf(roster.find(character));
            return state.getHandledVersion() >= version && state.getMap().equals(map);
        });
    }

    private boolean relocate(CellEdits.Located player, Gazetteer.Place place) {
        LiveState moved = LiveStates.moveTo(Roster.stateOf(player).toBuilder(), place.map(), place.x(), place.y())
                .build();
        return directory.cells(player.realm()).stream()
                .filter(cell -> cell.map().equals(place.map()))
                .findFirst()
                .filter(cell -> cells.relocate(player, cell.id(), moved))
                .isPresent();
    }

    /** Returns the version of the character's holder that carries the order. */
    private long order(CellEdits.Located player, Gazetteer.Place place) {
        Commit commit = Commit.newBuilder()
                .setKey("teleport/" + UUID.randomUUID())
                .setReason("gm-teleport")
                .setDeadline(clock.millis() + DEADLINE.toMillis())
                .addNotices(Notice.newBuilder()
                        .setHolder(player.id())
                        .setTeleport(Notice.Teleport.newBuilder()
                                .setMap(place.map())
                                .setX(place.x())
                                .setY(place.y())))
                .build();
        CommitResult result = economy.move(
                        Lease.newBuilder().setRealm(player.realm()).build(), commit)
                .join();
        if (result.getStatus() != CommitResult.Status.APPLIED) {
            throw Roster.unavailable(result.getDetail());
        }
        return result.getHolders(0).getVersion();
    }
}
