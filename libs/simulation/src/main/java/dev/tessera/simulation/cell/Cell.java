package dev.tessera.simulation.cell;

import dev.tessera.protocol.events.TransferAssigned;
import dev.tessera.protocol.link.Delivery;
import dev.tessera.protocol.play.Input;
import dev.tessera.protocol.play.Request;
import dev.tessera.simulation.checkpoint.Checkpoints;
import dev.tessera.simulation.commit.PendingCommits;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.entity.Entities;
import dev.tessera.simulation.entity.EntityCodec;
import dev.tessera.simulation.entity.EntityIds;
import dev.tessera.simulation.entity.Real;
import dev.tessera.simulation.handler.Handlers;
import dev.tessera.simulation.handler.Requests;
import dev.tessera.simulation.handler.Scope;
import dev.tessera.simulation.interest.Snapshots;
import dev.tessera.simulation.movement.Movement;
import dev.tessera.simulation.player.Player;
import dev.tessera.simulation.player.Players;
import dev.tessera.simulation.port.Client;
import dev.tessera.simulation.session.Attachments;
import dev.tessera.simulation.transfer.Transfers;
import java.util.List;

/**
 * One cell under one fence, from its load to its close. Its host calls it, and its ports' callbacks, from one thread at
 * a time, and calls {@link #endTurn} after each run of such calls. Nothing here blocks.
 */
public final class Cell {
    private final CellContext context;
    private final Entities entities;
    private final Players players = new Players();
    private final Scope scope;
    private final Movement movement;
    private final Handlers handlers;
    private final Requests requests;
    private final Transfers transfers;
    private final Snapshots snapshots;
    private final Attachments attachments;
    private final Checkpoints checkpoints;
    private boolean attached;
    private boolean newViews;
    private boolean ended;

    public Cell(CellContext context, long nowMillis) {
        this.context = context;
        context.tick = nowMillis / context.map.tickMillis();
        entities = new Entities(context.map.viewRadiusMetres());
        EntityCodec codec = new EntityCodec(context);
        PendingCommits commits = new PendingCommits(context, entities, players, codec);
        scope = new Scope(context, entities, players, new EntityIds(context.lease.getRealm()), commits);
        movement = new Movement(context, entities);
        handlers = new Handlers(scope);
        requests = new Requests(scope, handlers);
        transfers = new Transfers(context, entities);
        snapshots = new Snapshots(context, entities);
        attachments = new Attachments(context, players);
        checkpoints = new Checkpoints(scope, codec, attachments);
    }

    /** Begins to load. */
    public void start() {
        checkpoints.tick();
    }

    /** Runs the tick that this time falls in, or returns false if it has run. Ticks that were missed are skipped. */
    public boolean tick(long nowMillis) {
        long previousTick = context.tick;
        if (nowMillis / context.map.tickMillis() <= previousTick) {
            return false;
        }
        context.tick = nowMillis / context.map.tickMillis();
        if (isRunning()) {
            List<Real> all = entities.all();
            all.forEach(movement::walk);
            players.all().forEach(player -> movement.applyInputs(player.entity, player.inputs));
            all.forEach(entity -> handlers.runDue(entity, previousTick));
            players.all().forEach(requests::handleWaiting);
            all.forEach(scope.commits()::send);
            players.all().forEach(transfers::advance);
            players.all().forEach(this::sendView);
        }
        checkpoints.tick();
        return true;
    }

    public void attach(Client client) {
        if (ended) {
            client.deliver(Player.reroute());
        } else {
            attachments.attach(client);
            attached = true;
            newViews = true;
        }
    }

    /** Between ticks: spares those who have just attached the wait for the next one. */
    public void sendFirstViews() {
        if (isRunning() && newViews) {
            newViews = false;
            players.all().stream()
                    .filter(player -> player.view != null && player.view.isNew() && !player.entity.newborn)
                    .forEach(this::sendView);
        }
    }

    public void detach(Client client, boolean leave) {
        attachments.detach(client, leave);
    }

    public void input(Client client, Input input) {
        Player player = players.of(client);
        if (player != null && !player.inputs.add(input)) {
            context.host.overflowed("inputs");
        }
    }

    public void request(Client client, Request request) {
        Player player = players.of(client);
        if (player != null && isRunning()) {
            requests.enqueue(player, request);
        }
    }

    public void transferAssigned(TransferAssigned assigned) {
        transfers.assigned(assigned);
    }

    /** Stores all that has changed, ahead of time, unless a write is in flight. */
    public void checkpointNow() {
        checkpoints.saveNow();
    }

    /** Stops ticking, stores the exact state, and then ends. */
    public void release() {
        scope.commits().stop();
        checkpoints.close();
    }

    /** Ends without storing anything more. */
    public void abandon() {
        scope.commits().stop();
        checkpoints.abandon();
    }

    public void endTurn() {
        if (context.fenced) {
            abandon();
        }
        if (attached) {
            attached = false;
            checkpoints.hurry();
        }
        if (checkpoints.phase() == Checkpoints.Phase.CLOSED && !ended) {
            ended = true;
            attachments.wanted().forEach(character -> attachments.turnAway(character, Player.reroute()));
            players.all().forEach(player -> player.deliver(Player.reroute()));
            entities.all().forEach(entity -> entity.unwatch.run());
        }
    }

    public boolean isRunning() {
        return checkpoints.phase() == Checkpoints.Phase.RUNNING;
    }

    /** Its clients have been sent elsewhere, and it will do nothing more. */
    public boolean hasEnded() {
        return ended;
    }

    /** The cell's parts, for its host to count and for tests to reach into. */
    public Scope scope() {
        return scope;
    }

    private void sendView(Player player) {
        if (player.view != null && player.client != null) {
            player.deliver(Delivery.newBuilder()
                    .setSnapshot(snapshots.next(
                            player.entity, player.view, player.client.attach().getJson()))
                    .setAckSeq(player.entity.player().getAckSeq()));
        }
    }
}
