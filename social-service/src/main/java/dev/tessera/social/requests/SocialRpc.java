package dev.tessera.social.requests;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.Replies;
import dev.tessera.protocol.play.Reply;
import dev.tessera.protocol.social.PlayerRequest;
import dev.tessera.protocol.social.SocialGrpc;
import dev.tessera.social.Refusal;
import dev.tessera.social.players.Player;
import io.grpc.Context;
import io.grpc.Status;
import io.grpc.stub.StreamObserver;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.TransientDataAccessResourceException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;

/** Answers the requests that gateways pass on. Thread-safe. */
@Component
final class SocialRpc extends SocialGrpc.SocialImplBase {
    private static final Logger log = LoggerFactory.getLogger(SocialRpc.class);

    private final HandlerTable handlers;
    private final ReplyWindow window;

    SocialRpc(HandlerTable handlers, ReplyWindow window) {
        this.handlers = handlers;
        this.window = window;
    }

    @Override
    public void handle(PlayerRequest request, StreamObserver<Reply> gateway) {
        if (Context.current().isCancelled()) {
            // It waited for a thread until the gateway gave up; working on it would only make the next one late too.
            return;
        }
        try {
            gateway.onNext(reply(request));
            gateway.onCompleted();
        } catch (DataAccessException | TransactionException e) {
            log.warn("A request failed in the database: {}", e.getMessage());
            gateway.onError(Status.UNAVAILABLE
                    .withDescription("Social's database is away")
                    .asException());
        }
    }

    /** A refusal is stored like a result, so that a copy of the request that is still on its way cannot apply. */
    private Reply reply(PlayerRequest request) {
        long id = request.getRequest().getId();
        Player player = new Player(request.getRealm(), request.getCharacter(), request.getName());
        try {
            Supplier<ByteString> effect = handlers.prepare(player, request.getRequest());
            return window.once(request, () -> Replies.result(id, effect.get()));
        } catch (Refusal refusal) {
            return window.once(request, () -> refusal.toReply(id));
        } catch (TransientDataAccessResourceException outboxFull) {
            return window.once(
                    request,
                    () -> Refusal.unavailable("Too many events are waiting for Kafka.")
                            .toReply(id));
        }
    }
}
