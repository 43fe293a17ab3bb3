package dev.tessera.world.players;

import dev.tessera.economy.Economy;
import dev.tessera.protocol.LiveStates;
import dev.tessera.protocol.space.Copies;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.protocol.state.Lease;
import dev.tessera.protocol.state.LiveState;
import dev.tessera.protocol.state.Notice;
import dev.tessera.protocol.state.Place;
import dev.tessera.store.cell.CellEdits;
import dev.tessera.store.placement.CellEntry;
import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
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
    private final Charts charts;
    private final Economy economy;
    private final Clock clock;

    Teleports(Roster roster, Gazetteer gazetteer, CellEdits cells, Charts charts, Economy economy, Clock clock) {
        this.roster = roster;
        this.gazetteer = gazetteer;
        this.cells = cells;
        this.charts = charts;
        this.economy = economy;
        this.clock = clock;
    }

    /** Blocks for a few seconds at most. Returns false if the move is ordered, but has not been seen to happen. */
    public boolean teleport(long character, String map, @Nullable String space, @Nullable Double x, @Nullable Double y)
            throws InterruptedException {
        Place point = gazetteer.resolve(map, x, y);
        CellEdits.Located player = roster.find(character);
        CellEntry cell = Collections.max(
                charts.space(player.realm(), map, space),
                Comparator.comparing(it -> it.region().holds(character, point.getX(), point.getY(), 0)));
        boolean staysOnItsLine =
                space == null && !Copies.isInstance(Roster.stateOf(player).getCopy());
        Place place = staysOnItsLine
                ? point
                : point.toBuilder()
                        .setCopy(space == null ? Copies.ANY_LINE : cell.copy())
                        .build();
        if (!player.online() && relocate(player, cell, place)) {
            return true;
        }
        long version = order(player, place);
        return Patience.until(() -> {
            LiveState state = Roster.stateOf(roster.find(character));
            return state.getHandledVersion() >= version
                    && !state.hasJourney()
                    && state.getMap().equals(map)
                    && (space == null
                            ? !Copies.isInstance(state.getCopy())
                            : state.getCopy().equals(cell.copy()));
        });
    }

    private boolean relocate(CellEdits.Located player, CellEntry cell, Place place) {
        LiveState leaving = Roster.stateOf(player).toBuilder()
                .setJourney(place)
                .setJourneySpace(cell.space())
                .build();
        return cells.relocate(player, cell.id(), LiveStates.arrivedIn(cell.lease(0), leaving));
    }

    /** Returns the version of the character's holder that carries the order. */
    private long order(CellEdits.Located player, Place place) {
        Commit commit = Commit.newBuilder()
                .setKey("teleport/" + UUID.randomUUID())
                .setReason("gm-teleport")
                .setDeadline(clock.millis() + DEADLINE.toMillis())
                .addNotices(Notice.newBuilder().setHolder(player.id()).setTeleport(place))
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
