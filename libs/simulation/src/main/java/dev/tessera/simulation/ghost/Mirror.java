package dev.tessera.simulation.ghost;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.border.Frame;
import dev.tessera.protocol.border.GhostRemoval;
import dev.tessera.protocol.border.GhostUpdate;
import dev.tessera.protocol.space.Area;
import dev.tessera.protocol.state.Motion;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.entity.Entities;
import dev.tessera.simulation.entity.Real;

/** Tells each neighbour what has changed among the reals that its entities could see. */
public final class Mirror {
    private final CellContext cell;
    private final Entities entities;
    private final Neighbours neighbours;
    private long lastNumber;

    public Mirror(CellContext cell, Entities entities, Neighbours neighbours) {
        this.cell = cell;
        this.entities = entities;
        this.neighbours = neighbours;
    }

    /** Once a tick. A cell that is not running only says where it is, and asks for ghosts. */
    public void sendAll(boolean running) {
        neighbours.updateReach();
        for (Neighbour neighbour : neighbours.all()) {
            if (send(neighbour, running)) {
                neighbour.unansweredTicks++;
            }
        }
    }

    /** Between ticks: answers those that wait. */
    public void sendUrgent() {
        neighbours.all().stream().filter(it -> it.urgent).forEach(it -> send(it, true));
    }

    /** Makes the next frames urgent. */
    public void hurry() {
        neighbours.updateReach();
        neighbours.all().forEach(it -> it.urgent = true);
    }

    /** A real has come from the store. Others may still have a ghost of it from its last cell. */
    public void arrived(Real entity) {
        neighbours.all().stream()
                .filter(it -> it.near)
                .forEach(it -> it.mirrored.put(entity.id, Neighbour.Mirrored.UNKNOWN));
    }

    /** @param toCell the neighbour that the entity goes on in; 0 for none */
    public void departed(Real entity, long toCell) {
        neighbours.all().forEach(it -> remove(it, entity, toCell));
    }

    /** The store has the entity for that neighbour now. */
    public void handed(long entity, long toCell) {
        Neighbour to = neighbours.get(toCell);
        if (to != null) {
            to.outbound.handed(entity);
            to.urgent = true;
        }
    }

    private boolean send(Neighbour to, boolean running) {
        boolean wasNear = to.near;
        Area area = to.area();
        to.near = area.grownBy(entities.sightMetres()).intersects(neighbours.reach());
        to.urgent = false;
        if (!to.isPlaced()) {
            to.outbound.clear();
            return false;
        }
        if (!to.near && !wasNear && to.mirrored.isEmpty() && to.outbound.isEmpty()) {
            return false;
        }
        Frame.Builder header = Frame.newBuilder()
                .setFrom(neighbours.own())
                .setToFence(to.site.getLease().getFence())
                .setTick(cell.tick)
                .setReady(running && neighbours.haveCoveredRegion())
                .setReach(neighbours.reach().toBounds())
                .setWantsAll(to.missed);
        if (running) {
            header.setCovers(area.toBounds()).setBeginsAll(to.owedAll);
            addGhosts(to, area);
        }
        to.outbound.send(header.build(), () -> ++lastNumber, frame -> cell.host.send(to.site, frame));
        return true;
    }

    private void addGhosts(Neighbour to, Area area) {
        boolean anyMayDiffer = to.owedAll || !area.equals(to.mirroredFor);
        if (to.owedAll) {
            to.mirrored.replaceAll((id, sent) -> Neighbour.Mirrored.UNKNOWN);
        }
        to.owedAll = false;
        to.mirroredFor = area;
        Area inSight = area.grownBy(entities.sightMetres());
        for (Real entity : anyMayDiffer ? entities.all() : entities.agenda().awake()) {
            if (!entity.despawned && inSight.contains(entity.x, entity.y)) {
                update(to, entity);
            } else {
                remove(to, entity, 0);
            }
        }
    }

    private static void update(Neighbour to, Real entity) {
        Neighbour.Mirrored sent = to.mirrored.getOrDefault(entity.id, Neighbour.Mirrored.UNKNOWN);
        Motion motion = entity.motion();
        boolean isNew = sent.motion() == null;
        boolean recordsDiffer = isNew || sent.stateVersion() != entity.stateVersion();
        if (!recordsDiffer && motion.equals(sent.motion())) {
            return;
        }
        GhostUpdate.Builder update =
                GhostUpdate.newBuilder().setId(entity.id).setEpoch(entity.epoch).setMotion(motion);
        if (isNew) {
            update.setKind(entity.kind.name()).setName(entity.name);
        }
        for (int slot = 0; recordsDiffer && slot < entity.kind.initialState().size(); slot++) {
            update.putRecords(
                    entity.state(slot).type().name(),
                    ByteString.copyFromUtf8(entity.state(slot).json()));
        }
        to.outbound.update(update.build());
        to.mirrored.put(entity.id, new Neighbour.Mirrored(motion, entity.stateVersion()));
    }

    private static void remove(Neighbour to, Real entity, long toCell) {
        if (to.mirrored.remove(entity.id) != null) {
            to.outbound.removal(GhostRemoval.newBuilder()
                    .setId(entity.id)
                    .setEpoch(entity.epoch)
                    .setToCell(toCell)
                    .build());
        }
    }
}
