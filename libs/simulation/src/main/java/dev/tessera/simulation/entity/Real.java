package dev.tessera.simulation.entity;

import dev.tessera.game.Entity;
import dev.tessera.game.EntityId;
import dev.tessera.game.Point;
import dev.tessera.protocol.Ids;
import dev.tessera.protocol.state.Holder;
import dev.tessera.protocol.state.LiveState;
import dev.tessera.protocol.state.PendingCommit;
import dev.tessera.protocol.state.PlayerState;
import dev.tessera.simulation.rules.KindRules;
import dev.tessera.simulation.rules.StateValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The one writable copy of an entity. Whoever changes what is stored of it sets {@link #dirty}. */
public final class Real implements Entity {
    public final long id;
    public final long epoch;
    public final KindRules kind;
    public final String name;
    public final Appearance appearance = new Appearance(this);
    public final Timers timers = new Timers();
    public final Map<String, Long> cooldownEnds = new HashMap<>();

    /** In the order in which they were made, and are sent. */
    public final List<PendingCommit> pendingCommits = new ArrayList<>(0);

    /** Versions of the holder whose notices are handled, but still stored. */
    public final List<Long> handledNotices = new ArrayList<>(0);

    /** Changed only through {@link Entities#place}, as is {@link #y}. */
    public double x;

    public double y;
    public double z;
    public double facing;
    public double vx;
    public double vy;
    public Point home = new Point(0, 0);
    public @Nullable Point goal;
    public String action = "";
    public int actionCount;
    public String origin = "";
    public Holder holder;
    public long handledVersion;
    public @Nullable Journey journey;

    /** Gone from the game, but kept until its commits have an outcome and a checkpoint has removed it. */
    public boolean despawned;

    /** No checkpoint has had it yet. */
    public boolean unstored;

    /** Its {@code onSpawn} handlers have not run. */
    public boolean newborn;

    public boolean dirty;
    public Runnable unwatch = () -> {};

    /** What was loaded, so that all this version does not know of is stored again. */
    LiveState loaded = LiveState.getDefaultInstance();

    final StateValue[] state;
    private final PlayerState.@Nullable Builder player;

    public Real(long id, long epoch, KindRules kind, String name) {
        this.id = id;
        this.epoch = epoch;
        this.kind = kind;
        this.name = name;
        this.state = kind.initialState().toArray(StateValue[]::new);
        this.holder = Holder.newBuilder().setId(id).build();
        this.player = Ids.isCharacter(id) ? PlayerState.newBuilder() : null;
    }

    /** An entity that has never been stored. */
    public static Real spawned(long id, KindRules kind, Point at) {
        Real entity = new Real(id, 1, kind, "");
        entity.x = at.x();
        entity.y = at.y();
        entity.home = at;
        entity.unstored = true;
        entity.newborn = true;
        return entity;
    }

    public boolean isPlayer() {
        return player != null;
    }

    public PlayerState.Builder player() {
        return Objects.requireNonNull(player, "not a player");
    }

    public StateValue state(int slot) {
        return state[slot];
    }

    public void setState(int slot, StateValue value) {
        if (!state[slot].equals(value)) {
            state[slot] = value;
            appearance.stateChanged();
            dirty = true;
        }
    }

    public double distanceSquared(double toX, double toY) {
        return (toX - x) * (toX - x) + (toY - y) * (toY - y);
    }

    @Override
    public EntityId id() {
        return new EntityId(id);
    }

    @Override
    public String kind() {
        return kind.name();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Point position() {
        return new Point(x, y);
    }

    @Override
    public <S extends Record> S get(Class<S> type) {
        return type.cast(state[kind.slotOf(type)].value());
    }
}
