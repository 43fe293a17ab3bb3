package dev.tessera.simulation.handler;

import dev.tessera.game.Point;
import dev.tessera.game.Self;
import dev.tessera.protocol.state.GameMessage;
import dev.tessera.protocol.state.Notice;
import dev.tessera.simulation.Limits;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.entity.Journey;
import dev.tessera.simulation.entity.Real;
import dev.tessera.simulation.rules.Handler;
import dev.tessera.simulation.rules.KindRules;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Runs game code. Whatever it throws fails that one handler, never the cell. */
public final class Handlers {
    private final Scope scope;
    private final CellContext cell;

    public Handlers(Scope scope) {
        this.scope = scope;
        this.cell = scope.cell();
    }

    /** Runs all that is due for the entity on this tick, but for requests. */
    public void runDue(Real entity, long previousTick) {
        if (entity.newborn) {
            entity.newborn = false;
            entity.dirty = true;
            entity.kind.onSpawn().forEach(routine -> run(entity, routine.label(), routine.code()));
        }
        if (entity.holder.getVersion() > entity.handledVersion) {
            handleNotices(entity);
        }
        while (entity.timers.isDue(cell.nowMillis())) {
            entity.dirty = true;
            handle(entity, entity.timers.take());
        }
        if (entity.isPlayer() || entity.appearance.seenTick() >= previousTick) {
            for (KindRules.Routine routine : entity.kind.periodic()) {
                if (periodOf(entity, routine, cell.tick) > periodOf(entity, routine, previousTick)) {
                    run(entity, routine.label(), routine.code());
                }
            }
        }
    }

    /** Runs a handler that answers nobody. */
    public void run(Real entity, String label, Consumer<Self> code) {
        if (entity.despawned) {
            return;
        }
        try {
            Turn turn = attempt(entity, label, 0, code);
            if (turn.commit != null && entity.pendingCommits.size() >= Limits.PENDING_COMMITS) {
                cell.host.overflowed("commits");
                return;
            }
            turn.apply();
            if (turn.commit != null) {
                scope.commits().submit(entity, turn.commit.pending.build());
            }
        } catch (Refusal refusal) {
            // The handler decided against it, and has nobody to tell.
        }
    }

    /** Runs the code, and returns what it did, not yet applied. */
    Turn attempt(Real entity, String label, long request, Consumer<Self> code) {
        Turn turn = new Turn(scope, entity);
        cell.host.handlerStarted(label, entity.id, request);
        try {
            code.accept(turn);
            return turn;
        } catch (Refusal refusal) {
            throw refusal;
        } catch (Exception | StackOverflowError | LinkageError | AssertionError failure) {
            cell.host.handlerFailed(label, entity.id, failure);
            throw new Refusal("game_error", "The game failed to handle that; the zone's log has the cause.");
        } finally {
            cell.host.handlerEnded();
        }
    }

    /** Entities' periods begin at different times, so that their work is spread over the ticks. */
    private long periodOf(Real entity, KindRules.Routine routine, long tick) {
        long offset = Math.floorMod(HashCommon.mix(entity.id), routine.periodMillis());
        return (tick * cell.map.tickMillis() + offset) / routine.periodMillis();
    }

    /** The mark and the notices' effects are stored together, so that after a rewind both are there or neither. */
    private void handleNotices(Real entity) {
        long handled = entity.handledVersion;
        entity.handledVersion = entity.holder.getVersion();
        new TreeMap<>(entity.holder.getNoticesMap()).tailMap(handled, false).forEach((version, notices) -> {
            entity.handledNotices.add(version);
            entity.dirty = true;
            for (Notice notice : notices.getNoticesList()) {
                switch (notice.getBodyCase()) {
                    case ANSWER -> scope.players().of(entity).answerOnce(notice.getAnswer());
                    case MESSAGE -> handle(entity, notice.getMessage());
                    case TELEPORT -> {
                        Notice.Teleport to = notice.getTeleport();
                        entity.journey = new Journey.Wanted(to.getMap(), new Point(to.getX(), to.getY()));
                    }
                    case BODY_NOT_SET -> {}
                }
            }
        });
    }

    private void handle(Real entity, GameMessage message) {
        Handler<?> handler = entity.kind.messages().get(message.getType());
        if (handler != null) {
            run(
                    entity,
                    handler.label(),
                    self -> handler.run(self, cell.rules.codec().decode(message.getJson(), handler.type())));
        }
    }
}
