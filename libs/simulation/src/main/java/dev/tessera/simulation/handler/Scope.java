package dev.tessera.simulation.handler;

import dev.tessera.simulation.commit.PendingCommits;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.entity.Entities;
import dev.tessera.simulation.entity.EntityIds;
import dev.tessera.simulation.entity.Real;
import dev.tessera.simulation.ghost.Neighbours;
import dev.tessera.simulation.message.Post;
import dev.tessera.simulation.player.Players;

/** The parts of a cell that a handler can affect. */
public record Scope(
        CellContext cell,
        Entities entities,
        Players players,
        EntityIds ids,
        PendingCommits commits,
        Neighbours neighbours,
        Post post) {
    /** Puts an entity into the cell, and follows its durable state. */
    public void add(Real entity) {
        entities.add(entity);
        entity.unwatch = cell.store.watch(entity.id, entity.unstored, commits::holderRead);
    }
}
