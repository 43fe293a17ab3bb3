package dev.tessera.simulation.movement;

import dev.tessera.game.Point;
import dev.tessera.protocol.play.Input;
import dev.tessera.protocol.terrain.Terrain;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.entity.Entities;
import dev.tessera.simulation.entity.Real;

/** Moves entities by one tick. */
public final class Movement {
    private final CellContext cell;
    private final Entities entities;

    public Movement(CellContext cell, Entities entities) {
        this.cell = cell;
        this.entities = entities;
    }

    /** For every entity, before any input: a step towards its goal, if it has one. */
    public void walk(Real entity) {
        entity.vx = 0;
        entity.vy = 0;
        Point goal = entity.goal;
        if (goal == null) {
            return;
        }
        double stepMetres = entity.kind.metresPerSecond() * cell.map.tickMillis() / 1000;
        double left = Math.sqrt(entity.distanceSquared(goal.x(), goal.y()));
        double scale = Math.max(left, stepMetres);
        boolean moved = left > 0 && step(entity, (goal.x() - entity.x) / scale, (goal.y() - entity.y) / scale);
        if (!moved || left <= stepMetres) {
            entity.goal = null;
        }
    }

    /** @param skippedTicks those that the cell has missed since its last */
    public void applyInputs(Real player, InputBuffer inputs, long skippedTicks) {
        inputs.makeUp(skippedTicks);
        boolean walked = player.vx != 0 || player.vy != 0;
        for (int steps = inputs.stepsThisTick(); steps > 0; steps--) {
            Input input = inputs.take();
            player.player().setAckSeq(input.getSeq());
            player.touch();
            player.goal = null;
            // Having been walked by the game, the player has had this tick's step.
            if (!walked) {
                step(player, input.getDx(), input.getDy());
            }
        }
    }

    private boolean step(Real entity, double dx, double dy) {
        int tickMillis = cell.map.tickMillis();
        Terrain.Spot to =
                cell.map.terrain().step(entity.x, entity.y, dx, dy, entity.kind.metresPerSecond(), tickMillis);
        if ((dx != 0 || dy != 0) && Double.isFinite(dx + dy)) {
            entity.facing = Math.atan2(dy, dx);
        }
        entity.vx = (to.x() - entity.x) * 1000 / tickMillis;
        entity.vy = (to.y() - entity.y) * 1000 / tickMillis;
        entities.place(entity, to.x(), to.y());
        return entity.vx != 0 || entity.vy != 0;
    }
}
