package dev.tessera.simulation.checkpoint;

import dev.tessera.protocol.state.EntityWrite;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.entity.Journey;
import dev.tessera.simulation.entity.Real;
import dev.tessera.simulation.ghost.Ghosts;
import dev.tessera.simulation.ghost.Mirror;
import dev.tessera.simulation.handler.Scope;
import dev.tessera.simulation.message.Post;
import dev.tessera.simulation.player.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Decides who leaves the cell. An entity stops when its write is made, and others hear of it once that is stored. */
final class Departures {
    private final Scope scope;
    private final CellContext cell;
    private final Mirror mirror;
    private final Ghosts ghosts;
    private final List<Runnable> farewells = new ArrayList<>();

    Departures(Scope scope, Mirror mirror, Ghosts ghosts) {
        this.scope = scope;
        this.cell = scope.cell();
        this.mirror = mirror;
        this.ghosts = ghosts;
    }

    EntityWrite.Fate fateOf(Real entity) {
        if (entity.journey instanceof Journey.Assigned) {
            return EntityWrite.Fate.MOVES;
        }
        if (entity.pendingCommits.isEmpty()) {
            if (entity.despawned && entity.outgoing.isEmpty()) {
                return EntityWrite.Fate.DESPAWNS;
            }
            if (entity.isPlayer() && isOutOfTime(scope.players().of(entity))) {
                return EntityWrite.Fate.RESTS;
            }
        }
        if (entity.unstored) {
            return EntityWrite.Fate.SPAWNS;
        }
        return entity.crossesTo == null ? EntityWrite.Fate.STAYS : EntityWrite.Fate.CROSSES;
    }

    /** Whether someone waits for the entity to leave, which is worth a checkpoint ahead of its time. */
    boolean isUrgent(Real entity) {
        return entity.crossesTo != null || (entity.isPlayer() && fateOf(entity) != EntityWrite.Fate.STAYS);
    }

    void remove(Real entity, EntityWrite.Fate fate) {
        long toCell = fate == EntityWrite.Fate.CROSSES
                ? Objects.requireNonNull(entity.crossesTo).getCell()
                : 0;
        scope.entities().remove(entity);
        mirror.departed(entity, toCell);
        if (toCell != 0) {
            ghosts.standIn(entity, toCell);
            farewells.add(() -> mirror.handed(entity.id, toCell));
        }
        if (entity.isPlayer()) {
            Player player = scope.players().remove(entity);
            farewells.add(() -> player.deliver(
                    fate == EntityWrite.Fate.RESTS
                            ? Player.goodbye("left", "The character has left the world.")
                            : Player.reroute()));
        }
    }

    void announce() {
        farewells.forEach(Runnable::run);
        farewells.clear();
    }

    private boolean isOutOfTime(Player player) {
        long leavesAt = player.entity.player().getLeavesAt();
        // Its handlers may go on sending, so it waits only for the letters that it had by then.
        long lettersMillis = player.entity.outgoing.isEmpty() ? 0 : Post.LIFETIME_MILLIS;
        return leavesAt != 0 && leavesAt + lettersMillis <= cell.nowMillis() && player.requests.isEmpty();
    }
}
