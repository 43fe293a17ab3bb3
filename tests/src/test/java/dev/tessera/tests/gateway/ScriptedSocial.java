package dev.tessera.tests.gateway;

import dev.tessera.protocol.Replies;
import dev.tessera.protocol.play.Reply;
import dev.tessera.protocol.social.PlayerRequest;
import dev.tessera.protocol.social.SocialGrpc;
import io.grpc.Status;
import io.grpc.stub.StreamObserver;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Social's part: a test answers each call, or fails it. */
final class ScriptedSocial extends SocialGrpc.SocialImplBase {
    static final String ALWAYS_FAILS = "mail.fail";

    private final Map<Long, Inbox<Call>> calls = new ConcurrentHashMap<>();

    Inbox<Call> calls(long character) {
        return calls.computeIfAbsent(character, id -> new Inbox<>());
    }

    @Override
    public void handle(PlayerRequest request, StreamObserver<Reply> gateway) {
        Call call = new Call(request, gateway);
        calls(request.getCharacter()).add(call);
        if (request.getRequest().getName().equals(ALWAYS_FAILS)) {
            call.fail();
        }
    }

    record Call(PlayerRequest request, StreamObserver<Reply> gateway) {
        void answer() {
            gateway.onNext(Replies.result(request.getRequest().getId(), Replies.EMPTY_RESULT));
            gateway.onCompleted();
        }

        void fail() {
            gateway.onError(Status.UNAVAILABLE.asRuntimeException());
        }
    }
}
