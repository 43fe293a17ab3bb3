package dev.tessera.simulation.checkpoint;

import dev.tessera.protocol.state.EntityWrite;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.entity.Journey;
import dev.tessera.simulation.entity.Real;
import dev.tessera.simulation.handler.Scope;
import dev.tessera.simulation.player.Player;
import java.util.ArrayList;
import java.util.List;

/** Decides who leaves the cell. An entity stops when its write is made, and its client hears once that is stored. */
final class Departures {
    private final Scope scope;
    private final CellContext cell;
    private final List<Runnable> farewells = new ArrayList<>();

    Departures(Scope scope) {
        this.scope = scope;
        this.cell = scope.cell();
    }

    EntityWrite.Fate fateOf(Real entity) {
        if (entity.journey instanceof Journey.Assigned) {
            return EntityWrite.Fate.MOVES;
        }
        if (entity.pendingCommits.isEmpty()) {
            if (entity.despawned) {
                return EntityWrite.Fate.DESPAWNS;
            }
            if (entity.isPlayer() && isOutOfTime(scope.players().of(entity))) {
                return EntityWrite.Fate.RESTS;
            }
        }
        return entity.unstored ? EntityWrite.Fate.SPAWNS : EntityWrite.Fate.STAYS;
    }

    /** Whether a player is waiting to leave, which is worth a checkpoint ahead of its time. */
    boolean anyPlayerLeaves() {
        for (Player player : scope.players().all()) {
            if (fateOf(player.entity) != EntityWrite.Fate.STAYS) {
                return true;
            }
        }
        return false;
    }

    void remove(Real entity, EntityWrite.Fate fate) {
        scope.entities().remove(entity);
        if (entity.isPlayer()) {
            Player player = scope.players().remove(entity);
            farewells.add(() -> player.deliver(
                    fate == EntityWrite.Fate.RESTS
                            ? Player.goodbye("left", "The character has left the world.")
                            : Player.reroute()));
        }
    }

    void tellClients() {
        farewells.forEach(Runnable::run);
        farewells.clear();
    }

    private boolean isOutOfTime(Player player) {
        long leavesAt = player.entity.player().getLeavesAt();
        return leavesAt != 0 && leavesAt <= cell.nowMillis() && player.requests.isEmpty();
    }
}
