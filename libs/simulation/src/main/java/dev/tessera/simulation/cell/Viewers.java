package dev.tessera.simulation.cell;

import dev.tessera.protocol.link.Delivery;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.ghost.Neighbours;
import dev.tessera.simulation.handler.Scope;
import dev.tessera.simulation.interest.Snapshots;
import dev.tessera.simulation.interest.View;
import dev.tessera.simulation.player.Player;
import dev.tessera.simulation.player.Players;
import java.util.function.Predicate;

/** Sends each player its view. */
final class Viewers {
    private final CellContext cell;
    private final Players players;
    private final Neighbours neighbours;
    private final Snapshots snapshots;

    /** Someone may not have had the snapshot of the present tick. */
    private boolean anyWaits;

    Viewers(Scope scope) {
        this.cell = scope.cell();
        this.players = scope.players();
        this.neighbours = scope.neighbours();
        this.snapshots = new Snapshots(cell, scope.entities());
    }

    void attached() {
        anyWaits = true;
    }

    void sendAll() {
        send(player -> true);
    }

    /** Between ticks: spares those who have just come the wait for the next one. */
    void sendFirst() {
        if (anyWaits) {
            send(player -> player.view != null && player.view.isNew() && !player.entity.newborn);
        }
    }

    private void send(Predicate<Player> due) {
        anyWaits = false;
        snapshots.beginRound();
        for (Player player : players.all()) {
            View view = player.view;
            if (view != null
                    && player.client != null
                    && player.entity.passedTick < cell.tick
                    && due.test(player)
                    && !mustWait(player, view)) {
                player.deliver(Delivery.newBuilder()
                        .setSnapshot(snapshots.next(
                                player.entity, view, player.client.attach().getJson()))
                        .setAckSeq(player.entity.player().getAckSeq()));
            }
        }
    }

    /** A player who is new somewhere waits briefly for the ghosts, rather than see the other side of a border empty. */
    private boolean mustWait(Player player, View view) {
        if (!view.jumpsTo(player.entity) || neighbours.haveCovered(player.entity.x, player.entity.y)) {
            player.heldSinceTick = 0;
            return false;
        }
        if (player.heldSinceTick == 0) {
            player.heldSinceTick = cell.tick;
        }
        anyWaits = true;
        return cell.tick - player.heldSinceTick < Neighbours.PATIENCE_TICKS;
    }
}
