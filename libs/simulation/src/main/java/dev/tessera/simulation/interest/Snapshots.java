package dev.tessera.simulation.interest;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.snapshot.EntityImage;
import dev.tessera.protocol.snapshot.FieldEncoder;
import dev.tessera.protocol.snapshot.SnapshotWriter;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.entity.Entities;
import dev.tessera.simulation.entity.Real;

/** Brings a view up to date, and says what changed. A view must be given here on every tick, or never again. */
public final class Snapshots {
    private final CellContext cell;
    private final Entities entities;
    private final FieldEncoder encoder = new FieldEncoder();
    private final SnapshotWriter writer = new SnapshotWriter();
    private final double enterSquared;

    public Snapshots(CellContext cell, Entities entities) {
        this.cell = cell;
        this.entities = entities;
        this.enterSquared = cell.map.viewRadiusMetres() * cell.map.viewRadiusMetres();
    }

    public ByteString next(Real viewer, View view, boolean json) {
        EntityImage before = view.self;
        EntityImage now = viewer.appearance.toOwner();
        view.self = now;
        if (before == null) {
            writer.enter(0, viewer.id, viewer.kind.name(), viewer.name, encoder.whole(now));
        } else {
            writer.update(0, encoder.changed(before, now));
        }
        entities.forEachWithin(viewer.x, viewer.y, entities.sightMetres(), other -> consider(viewer, view, other));
        view.sweep(cell.tick, writer::leave);
        ByteString changes = writer.finish(cell.tick, viewer.player().getAckSeq(), before == null, viewer.x, viewer.y);
        return json ? JsonSnapshot.of(cell, viewer, view.entities()) : changes;
    }

    private void consider(Real viewer, View view, Real other) {
        int slot = view.slotOf(other);
        boolean enters = slot == View.ABSENT;
        if (other == viewer || (enters && other.distanceSquared(viewer.x, viewer.y) > enterSquared)) {
            return;
        }
        other.appearance.see(cell.tick, encoder);
        if (enters) {
            slot = view.add(other);
            writer.enter(slot, other.id, other.kind.name(), other.name, other.appearance.whole(encoder));
        } else {
            writer.update(slot, other.appearance.changed());
        }
        view.keep(slot, cell.tick);
    }
}
