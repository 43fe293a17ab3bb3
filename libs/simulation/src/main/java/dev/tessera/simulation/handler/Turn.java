package dev.tessera.simulation.handler;

import com.google.protobuf.ByteString;
import dev.tessera.game.EntityId;
import dev.tessera.game.Point;
import dev.tessera.game.Social;
import dev.tessera.protocol.Amounts;
import dev.tessera.protocol.Replies;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.GameMessage;
import dev.tessera.protocol.state.PendingCommit;
import dev.tessera.protocol.state.Place;
import dev.tessera.simulation.Limits;
import dev.tessera.simulation.entity.Journey;
import dev.tessera.simulation.entity.Real;
import dev.tessera.simulation.rules.Handler;
import dev.tessera.simulation.rules.RecordNames;
import dev.tessera.simulation.rules.StateType;
import dev.tessera.simulation.rules.StateValue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One run of a handler. Each change is checked when it is asked for and kept aside, so applying cannot fail. The
 * handler reads its own changes.
 */
final class Turn extends Perception {
    private static final int MAX_ACTION_LENGTH = 32;
    private static final int MAX_FLAG_LENGTH = 300;

    /** Two full offers and two such fees fit one commit. */
    private static final int MAX_FEES = 8;

    @Nullable
    CommitDraft commit;

    ByteString result = Replies.EMPTY_RESULT;

    private final List<Runnable> effects = new ArrayList<>();
    private final Map<Integer, StateValue> changedState = new HashMap<>();
    private final Map<String, Long> startedCooldowns = new HashMap<>();
    private @Nullable Point teleported;
    private int addedTimers;

    Turn(Scope scope, Real entity) {
        super(scope, entity);
    }

    void apply() {
        changedState.forEach(entity::setState);
        if (!startedCooldowns.isEmpty()) {
            entity.cooldownEnds.putAll(startedCooldowns);
            entity.touch();
        }
        if (!effects.isEmpty()) {
            entity.wake();
            effects.forEach(Runnable::run);
        }
    }

    @Override
    public Point position() {
        return teleported == null ? entity.position() : teleported;
    }

    @Override
    public <S extends Record> S get(Class<S> type) {
        int slot = entity.kind.slotOf(type);
        return type.cast(changedState.getOrDefault(slot, entity.state(slot)).value());
    }

    @Override
    public void set(Record... state) {
        for (Record value : state) {
            int slot = entity.kind.slotOf(value.getClass());
            changedState.put(slot, replaced(entity.state(slot), value));
        }
    }

    @Override
    public void send(EntityId to, Record message) {
        GameMessage encoded = cell.rules.message(message);
        effect(() -> scope.post().send(entity, to.value(), encoded));
    }

    @Override
    public void after(Duration delay, Record message) {
        if (++addedTimers > entity.timers.room()) {
            throw new IllegalStateException("An entity has at most " + Limits.TIMERS + " timers.");
        }
        GameMessage encoded = cell.rules.message(message);
        long dueMillis = Math.addExact(cell.nowMillis(), Math.max(1, delay.toMillis()));
        effect(() -> scope.post().deliver(entity, dueMillis, encoded));
    }

    @Override
    public CommitDraft commit(String reason) {
        if (commit != null) {
            throw new IllegalStateException("A handler makes at most one commit: put all its changes in that one.");
        }
        commit = new CommitDraft(this, reason);
        return commit;
    }

    @Override
    public void cooldown(String name, Duration length) {
        require(isReady(name), "cooling_down", "It is too soon to " + name + " again.");
        startedCooldowns.put(name, Math.addExact(cell.nowMillis(), length.toMillis()));
    }

    @Override
    public boolean isReady(String cooldown) {
        return startedCooldowns.getOrDefault(cooldown, entity.cooldownEnds.getOrDefault(cooldown, 0L))
                <= cell.nowMillis();
    }

    @Override
    public void walkTo(Point goal) {
        effect(() -> entity.goal = goal);
    }

    @Override
    public void stop() {
        effect(() -> entity.goal = null);
    }

    @Override
    public void face(Point point) {
        Point from = position();
        double facing = Math.atan2(point.y() - from.y(), point.x() - from.x());
        effect(() -> entity.facing = facing);
    }

    @Override
    public void teleport(Point to) {
        requireGround(to);
        teleported = to;
        stop();
        effect(() -> scope.entities().place(entity, to.x(), to.y()));
    }

    @Override
    public void transfer(String map, String marker) {
        travel(new Travel(cell, entity).toMarker(map, marker));
    }

    @Override
    public void enterInstance(String map, String marker, String name) {
        travel(new Travel(cell, entity).toInstance(map, marker, name));
    }

    @Override
    public void enterInstanceWithParty(String map, String marker) {
        Travel travel = new Travel(cell, entity);
        Social.InParty party = travel.partyLed();
        CommitDraft draft = commit == null ? commit("party-instance") : commit;
        for (EntityId member : party.members()) {
            draft.builder()
                    .addNotices(cell.passingNotice(member.value())
                            .setTeleport(travel.toInstance(map, marker, "party-" + party.id())));
        }
    }

    @Override
    public void leaveInstance() {
        travel(new Travel(cell, entity).back());
    }

    @Override
    public void switchLine(int line) {
        travel(new Travel(cell, entity).toLine(line, position()));
    }

    @Override
    public void focusOn(EntityId other, Duration time) {
        expect(entity.isPlayer(), "Only players have a view.");
        long untilMillis = Math.addExact(cell.nowMillis(), time.toMillis());
        effect(() -> scope.players().of(entity).focusOn(other.value(), untilMillis));
    }

    @Override
    public void act(String action) {
        expect(
                action.length() <= MAX_ACTION_LENGTH,
                "An action's name has at most " + MAX_ACTION_LENGTH + " characters.");
        effect(() -> {
            entity.action = action;
            entity.actionCount = (entity.actionCount + 1) & 0xff;
        });
    }

    @Override
    public EntityId spawn(String kind, Point at, Record... state) {
        expect(!cell.rules.kind(kind).isPlayer(), "A game cannot spawn players.");
        Real spawned = scope.prepare(cell.rules.kind(kind), at);
        for (Record value : state) {
            int slot = spawned.kind.slotOf(value.getClass());
            spawned.setState(slot, replaced(spawned.state(slot), value));
        }
        effect(() -> scope.add(spawned));
        return spawned.id();
    }

    @Override
    public void despawn() {
        expect(!entity.isPlayer(), "A game cannot despawn players.");
        effect(() -> {
            entity.despawned = true;
            entity.touch();
        });
    }

    @Override
    public void emit(Record event) {
        expect(entity.isPlayer(), "Only players have a client to emit to.");
        ByteString data = cell.rules.codec().encode(event);
        effect(() -> scope.players().of(entity).event(RecordNames.of(event.getClass()), data));
    }

    @Override
    public void flag(String reason, String detail) {
        expect(entity.isPlayer(), "Only players can be flagged.");
        expect(Amounts.isAsset(reason), "A flag's reason has 1 to 64 letters, digits, dots, dashes and underscores.");
        cell.host.flagged(entity.id, reason, detail.substring(0, Math.min(detail.length(), MAX_FLAG_LENGTH)));
    }

    @Override
    public void reply(Record result) {
        this.result = cell.rules.codec().encode(result);
    }

    /** Runs the game's check of an action, if it has one. Returns the fee, which is no longer this handler's commit. */
    Commit check(Record action) {
        Handler<?> check = entity.kind.checks().get(RecordNames.of(action.getClass()));
        if (check != null) {
            check.run(this, action);
        }
        PendingCommit fee = commit == null
                ? PendingCommit.getDefaultInstance()
                : commit.finish().build();
        commit = null;
        Commit made = fee.getCommit();
        expect(
                !fee.hasOrElse()
                        && made.getWritesCount() + made.getNoticesCount() + made.getDeedsCount() == 0
                        && made.getSource().isEmpty()
                        && made.getLegsCount() <= MAX_FEES
                        && made.getLegsList().stream()
                                .allMatch(leg -> leg.getHolder() == entity.id && leg.getAmount() < 0),
                "The commit of a check may only take up to " + MAX_FEES + " currencies and stacks from its player.");
        return made;
    }

    private StateValue replaced(StateValue was, Record value) {
        if (was.type().lifetime() == StateType.Lifetime.DURABLE) {
            throw new IllegalArgumentException(
                    value.getClass().getSimpleName() + " is @Durable: change it with a commit.");
        }
        return cell.rules.codec().replace(was, value);
    }

    private void travel(Place to) {
        effect(() -> entity.setJourney(new Journey.Wanted(to)));
    }

    private void requireGround(Point point) {
        require(cell.map.terrain().fits(point.x(), point.y()), "blocked", "Nothing can stand there.");
    }

    private void effect(Runnable effect) {
        if (effects.size() == Limits.EFFECTS_PER_HANDLER) {
            throw new IllegalStateException("A handler does at most " + Limits.EFFECTS_PER_HANDLER + " things.");
        }
        effects.add(effect);
    }

    static void expect(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
