package dev.tessera.simulation.handler;

import dev.tessera.game.Self;
import dev.tessera.protocol.goods.BadGoodsException;
import dev.tessera.protocol.state.GameMessage;
import dev.tessera.protocol.state.Holder;
import dev.tessera.protocol.state.Notice;
import dev.tessera.simulation.Limits;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.entity.Journey;
import dev.tessera.simulation.entity.Real;
import dev.tessera.simulation.rules.Handler;
import dev.tessera.simulation.rules.KindRules;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.List;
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

    /** Runs all that is due for the entity on this tick, but for requests and periodic handlers. */
    public void runDue(Real entity) {
        if (entity.newborn) {
            entity.newborn = false;
            entity.touch();
            entity.kind.onSpawn().forEach(routine -> run(entity, routine.label(), "", routine.code()));
        }
        if (entity.holder.getVersion() > entity.handledVersion) {
            handleNotices(entity);
        }
        while (entity.timers.isDue(cell.nowMillis())) {
            entity.touch();
            handle(entity, "", entity.timers.take());
        }
    }

    public void runPeriodic(long previousTick) {
        List<Real> due = scope.entities()
                .inSightOfPlayers(entity -> entity.passedTick < cell.tick && isAnyDue(entity, previousTick));
        for (Real entity : due) {
            for (KindRules.Routine routine : entity.kind.periodic()) {
                if (isDue(entity, routine, previousTick)) {
                    run(entity, routine.label(), "", routine.code());
                }
            }
        }
    }

    /**
     * Runs a handler that answers nobody.
     *
     * @param key for its commit, if a rewind would run the handler again for certain; otherwise empty
     */
    private void run(Real entity, String label, String key, Consumer<Self> code) {
        if (entity.despawned) {
            return;
        }
        try {
            Turn turn = attempt(entity, label, 0, code);
            if (turn.commit != null && key.isEmpty() && entity.pendingCommits.size() >= Limits.PENDING_COMMITS) {
                cell.host.overflowed("commits");
                return;
            }
            turn.apply();
            if (turn.commit != null) {
                if (!key.isEmpty()) {
                    turn.commit.builder().setKey(key);
                }
                scope.commits().submit(entity, turn.commit.finish().build());
            }
        } catch (Refusal refusal) {
            // The handler decided against it, and has nobody to tell.
        }
    }

    /** Runs the code, and returns what it did, not yet applied. */
    Turn attempt(Real entity, String label, long request, Consumer<? super Turn> code) {
        Turn turn = new Turn(scope, entity);
        cell.host.handlerStarted(label, entity.id, request);
        try {
            code.accept(turn);
            return turn;
        } catch (Refusal refusal) {
            throw refusal;
        } catch (BadGoodsException refusal) {
            throw new Refusal(refusal.code(), refusal.detail());
        } catch (Throwable failure) {
            cell.host.handlerFailed(label, entity.id, failure);
            throw new Refusal("game_error", "The game failed to handle that; the zone's log has the cause.");
        } finally {
            cell.host.handlerEnded();
        }
    }

    private boolean isAnyDue(Real entity, long previousTick) {
        for (KindRules.Routine routine : entity.kind.periodic()) {
            if (isDue(entity, routine, previousTick)) {
                return true;
            }
        }
        return false;
    }

    /** Entities' periods begin at different times, so that their work is spread over the ticks. */
    private boolean isDue(Real entity, KindRules.Routine routine, long previousTick) {
        long period = routine.periodMillis();
        long offset = Math.floorMod(HashCommon.mix(entity.id), period);
        return (cell.nowMillis() + offset) / period > (previousTick * cell.map.tickMillis() + offset) / period;
    }

    /** The mark and the notices' effects are stored together, so that after a rewind both are there or neither. */
    private void handleNotices(Real entity) {
        Holder holder = entity.holder;
        for (var stored : new TreeMap<>(holder.getNoticesMap())
                .tailMap(entity.handledVersion, false)
                .entrySet()) {
            List<Notice> notices = stored.getValue().getNoticesList();
            if (notices.stream().anyMatch(notice -> mustWait(entity, notice))) {
                return;
            }
            entity.handledVersion = stored.getKey();
            entity.handledNotices.add(stored.getKey());
            entity.touch();
            for (int i = 0; i < notices.size(); i++) {
                handle(entity, stored.getKey(), i, notices.get(i));
            }
        }
        entity.handledVersion = holder.getVersion();
    }

    /** An event waits for the gateway to attach again after a move or a crash. */
    private boolean mustWait(Real entity, Notice notice) {
        return notice.hasEvent()
                ? !hasExpired(notice) && scope.players().of(entity).client == null
                : notice.hasMessage() && entity.pendingCommits.size() >= Limits.PENDING_COMMITS;
    }

    private boolean hasExpired(Notice notice) {
        return notice.getExpiresAt() != 0 && notice.getExpiresAt() <= cell.nowMillis();
    }

    private void handle(Real entity, long version, int index, Notice notice) {
        if (hasExpired(notice)) {
            return;
        }
        switch (notice.getBodyCase()) {
            case ANSWER -> scope.players().of(entity).answerOnce(notice.getAnswer());
            case MESSAGE -> {
                if (version > entity.skippedVersion) {
                    handle(entity, "notice/" + entity.id + "/" + version + "/" + index, notice.getMessage());
                }
            }
            case TELEPORT -> entity.setJourney(new Journey.Wanted(notice.getTeleport()));
            case EVENT ->
                scope.players()
                        .of(entity)
                        .event(notice.getEvent().getName(), notice.getEvent().getData());
            case BODY_NOT_SET -> {}
        }
    }

    private void handle(Real entity, String key, GameMessage message) {
        Handler<?> handler = entity.kind.messages().get(message.getType());
        if (handler != null) {
            run(
                    entity,
                    handler.label(),
                    key,
                    self -> handler.run(self, cell.rules.codec().decode(message.getJson(), handler.type())));
        }
    }
}
