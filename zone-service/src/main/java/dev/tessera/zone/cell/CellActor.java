package dev.tessera.zone.cell;

import dev.tessera.protocol.Replies;
import dev.tessera.protocol.link.Command;
import dev.tessera.protocol.link.Delivery;
import dev.tessera.protocol.link.Downstream;
import dev.tessera.protocol.state.Lease;
import dev.tessera.protocol.world.CellReport;
import dev.tessera.simulation.cell.Cell;
import dev.tessera.simulation.player.Player;
import io.micrometer.core.instrument.Timer;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs one cell: each turn opens the mailbox, ticks if it is time, and sends one batch to each gateway. Thread-safe. */
public final class CellActor {
    private static final Logger LOG = LoggerFactory.getLogger(CellActor.class);

    /** Past this many letters, inputs are dropped; other commands end their attachment, and are sent again. */
    private static final int MAILBOX_LIMIT = 100_000;

    /** What actors share: threads, the time, and whom to tell when a cell starts to run, ends or fails. */
    record Stage(Executor pool, LongSupplier clockMillis, Timer tickTime, Runnable changed) {}

    final Lease lease;
    final ZoneHost host;
    private final Stage stage;
    private final Mailbox mailbox;
    private final Cell cell;
    private final Set<Attachment> attachments = ConcurrentHashMap.newKeySet();
    private final Map<Outlet, Downstream.Builder> outgoing = new HashMap<>();
    private volatile boolean loaded;
    private volatile boolean releasing;
    private volatile boolean ended;
    private volatile int players;
    private volatile int entities;
    private volatile String failure = "";

    /** @param newCell gets the executor through which the cell's store must answer */
    CellActor(Lease lease, ZoneHost host, Stage stage, Function<Executor, Cell> newCell) {
        this.lease = lease;
        this.host = host;
        this.stage = stage;
        this.mailbox = new Mailbox(stage.pool(), this::turn);
        this.cell = newCell.apply(this::post);
    }

    void tell(Consumer<Cell> message) {
        post(() -> message.accept(cell));
    }

    /** The cell saves and ends just after its next tick, so that its players' wait begins with a fresh snapshot. */
    void release() {
        releasing = true;
    }

    void wake() {
        mailbox.wake();
    }

    int waitingLetters() {
        return mailbox.size();
    }

    boolean hasEnded() {
        return ended;
    }

    boolean hasFailed() {
        return !failure.isEmpty();
    }

    CellReport report() {
        return CellReport.newBuilder()
                .setLease(lease)
                .setRunning(loaded)
                .setPlayers(players)
                .setEntities(entities)
                .setFailure(failure)
                .build();
    }

    void accept(Attachment attachment, Command command) {
        if (command.hasAttach()) {
            attachments.add(attachment);
        }
        if (ended) {
            turnAway(attachment);
        } else if (command.hasDetach()) {
            mailbox.put(() -> cell.detach(attachment, command.getDetach().getLeave()));
        } else if (mailbox.size() >= MAILBOX_LIMIT) {
            host.overflowed("mailbox");
            if (!command.hasInput()) {
                turnAway(attachment);
                mailbox.put(() -> cell.detach(attachment, false));
            }
        } else if (command.hasAttach()) {
            post(() -> cell.attach(attachment));
        } else if (command.hasInput()) {
            mailbox.put(() -> cell.input(attachment, command.getInput()));
        } else if (command.hasRequest()) {
            mailbox.put(() -> cell.request(attachment, command.getRequest()));
        }
    }

    /** Within a turn. */
    void deliver(Attachment to, Delivery.Builder delivery) {
        outgoing.computeIfAbsent(to.outlet, unused -> Downstream.newBuilder())
                .addDeliveries(delivery.setAttachment(to.number));
        if (delivery.hasReroute() || delivery.hasGoodbye()) {
            attachments.remove(to);
            to.outlet.forget(to.number);
        }
    }

    /** Gives up a cell that is stuck in a handler. Its request is refused, or the gateway would send it to the next zone. */
    void hung(ZoneHost.Running stuck) {
        for (Attachment attachment : attachments) {
            if (stuck.request() != 0 && attachment.attach().getCharacter() == stuck.entity()) {
                sendNow(
                        attachment,
                        Delivery.newBuilder()
                                .setReply(Replies.refusal(
                                        stuck.request(), "game_error", "The game got stuck handling that.")));
            }
        }
        fail(stuck.handler() + " did not return");
    }

    private void post(Runnable letter) {
        if (!ended) {
            mailbox.put(letter);
            mailbox.wake();
        }
    }

    private void turn() {
        if (ended) {
            return;
        }
        try {
            long start = System.nanoTime();
            mailbox.open();
            boolean ticked = cell.tick(stage.clockMillis().getAsLong());
            if (!ticked) {
                cell.sendFirstViews();
            } else if (releasing) {
                cell.release();
            }
            cell.endTurn();
            outgoing.forEach((outlet, batch) -> outlet.send(batch.build()));
            outgoing.clear();
            if (ticked) {
                stage.tickTime().record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
            }
        } catch (RuntimeException | Error e) {
            LOG.error("Cell {} failed, and will start again from its last checkpoint", lease.getCell(), e);
            fail(e.toString());
            return;
        }
        players = cell.scope().players().all().size();
        entities = cell.scope().entities().size();
        if (cell.hasEnded()) {
            end();
        } else if (!loaded && cell.isRunning()) {
            loaded = true;
            stage.changed().run();
        }
    }

    private void fail(String cause) {
        failure = cause;
        end();
    }

    private void end() {
        ended = true;
        attachments.forEach(this::turnAway);
        stage.changed().run();
    }

    private void turnAway(Attachment attachment) {
        if (attachments.remove(attachment)) {
            attachment.outlet.forget(attachment.number);
            sendNow(attachment, Player.reroute());
        }
    }

    private static void sendNow(Attachment to, Delivery.Builder delivery) {
        to.outlet.send(Downstream.newBuilder()
                .addDeliveries(delivery.setAttachment(to.number))
                .build());
    }
}
