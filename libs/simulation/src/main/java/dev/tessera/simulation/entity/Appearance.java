package dev.tessera.simulation.entity;

import dev.tessera.game.Audience;
import dev.tessera.protocol.snapshot.EntityImage;
import dev.tessera.protocol.snapshot.FieldEncoder;
import dev.tessera.simulation.rules.StateValue;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How an entity looks to clients. It is encoded at most once a tick, and only if someone sees it. */
public final class Appearance {
    private final Real entity;
    private @Nullable Map<Integer, String> publicRecords;
    private @Nullable Map<Integer, String> ownerRecords;
    private EntityImage image = EntityImage.BLANK;
    private long seenTick = Long.MIN_VALUE;
    private byte[] changed = {};
    private byte @Nullable [] whole;

    Appearance(Real entity) {
        this.entity = entity;
    }

    /** The last tick on which someone else saw the entity. */
    public long seenTick() {
        return seenTick;
    }

    /** Notes that someone else sees the entity on this tick. */
    public void see(long tick, FieldEncoder encoder) {
        if (seenTick != tick) {
            if (publicRecords == null) {
                publicRecords = records(false);
            }
            EntityImage now = image(0, publicRecords);
            changed = encoder.changed(image, now);
            image = now;
            whole = null;
            seenTick = tick;
        }
    }

    /** For those who also saw it on the cell's last tick. */
    public byte[] changed() {
        return changed;
    }

    public byte[] whole(FieldEncoder encoder) {
        if (whole == null) {
            whole = encoder.whole(image);
        }
        return whole;
    }

    public EntityImage toOwner() {
        if (ownerRecords == null) {
            ownerRecords = records(true);
        }
        return image(entity.kind.metresPerSecond(), ownerRecords);
    }

    public List<StateValue> visibleState(boolean toOwner) {
        return Arrays.stream(entity.state)
                .filter(value -> value.type().audience() == Audience.EVERYONE
                        || (toOwner && value.type().audience() == Audience.OWNER))
                .toList();
    }

    void stateChanged() {
        publicRecords = null;
        ownerRecords = null;
    }

    private Map<Integer, String> records(boolean toOwner) {
        return visibleState(toOwner).stream()
                .collect(Collectors.toMap(value -> value.type().index(), StateValue::fields));
    }

    private EntityImage image(double speed, Map<Integer, String> records) {
        Real e = entity;
        return new EntityImage(e.x, e.y, e.z, e.facing, e.vx, e.vy, e.action, e.actionCount, speed, records);
    }
}
