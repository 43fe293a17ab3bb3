package dev.tessera.simulation.player;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.link.Delivery;
import dev.tessera.protocol.link.Reroute;
import dev.tessera.protocol.play.Event;
import dev.tessera.protocol.play.Goodbye;
import dev.tessera.protocol.play.Reply;
import dev.tessera.protocol.play.Request;
import dev.tessera.protocol.state.Notice;
import dev.tessera.protocol.state.PlayerState;
import dev.tessera.simulation.Limits;
import dev.tessera.simulation.entity.Real;
import dev.tessera.simulation.interest.View;
import dev.tessera.simulation.movement.InputBuffer;
import dev.tessera.simulation.port.Client;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A character in the cell, with its attachment if it has one. */
public final class Player {
    public final Real entity;
    public final InputBuffer inputs = new InputBuffer();
    public final Queue<Request> requests = new ArrayDeque<>(1);

    /** Stays after a dropped connection, so that the gateway can keep replies and events for a resume. */
    public @Nullable Client client;

    /** Null while nobody takes snapshots. */
    public @Nullable View view;

    Player(Real entity) {
        this.entity = entity;
    }

    public static Delivery.Builder reroute() {
        return Delivery.newBuilder().setReroute(Reroute.getDefaultInstance());
    }

    public static Delivery.Builder goodbye(String code, String detail) {
        return Delivery.newBuilder()
                .setGoodbye(Goodbye.newBuilder().setCode(code).setDetail(detail));
    }

    public void deliver(Delivery.Builder delivery) {
        if (client != null) {
            client.deliver(delivery);
        }
    }

    public void event(String name, ByteString data) {
        deliver(Delivery.newBuilder().setEvent(Event.newBuilder().setName(name).setData(data)));
    }

    /** Sends a reply without remembering it: for a request that is harmless to run again. */
    public void reply(Reply reply) {
        deliver(Delivery.newBuilder().setReply(reply));
    }

    /** Sends a reply, and keeps it for the request's repeats. */
    public void answer(Reply reply) {
        PlayerState.Builder state = entity.player();
        state.addReplies(reply);
        if (state.getRepliesCount() > Limits.REMEMBERED_REPLIES) {
            long oldest = state.getReplies(0).getId();
            if (Long.compareUnsigned(oldest, state.getForgottenRequest()) > 0) {
                state.setForgottenRequest(oldest);
            }
            state.removeReplies(0);
        }
        entity.dirty = true;
        reply(reply);
    }

    /** Answers a commit's request, unless that has happened or its session is over. */
    public void answerOnce(Notice.Answer answer) {
        long id = answer.getReply().getId();
        if (answer.getSession() == entity.player().getSession()
                && earlierReply(id).isEmpty()) {
            answer(answer.getReply());
        }
    }

    public Optional<Reply> earlierReply(long requestId) {
        PlayerState.Builder state = entity.player();
        for (int i = state.getRepliesCount() - 1; i >= 0; i--) {
            if (state.getReplies(i).getId() == requestId) {
                return Optional.of(state.getReplies(i));
            }
        }
        return Optional.empty();
    }
}
