package dev.tessera.gateway.session;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.tessera.gateway.cluster.Backoff;
import dev.tessera.gateway.cluster.Outcomes;
import dev.tessera.gateway.cluster.Services;
import dev.tessera.protocol.Replies;
import dev.tessera.protocol.play.Reply;
import dev.tessera.protocol.play.Request;
import dev.tessera.protocol.social.PlayerRequest;
import dev.tessera.store.session.Session;
import io.netty.util.concurrent.EventExecutor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** Passes a session's social requests on, one at a time and in order. Confined to the session's loop. */
final class SocialLine {
    private static final List<String> PREFIXES =
            List.of("friends.", "chat.", "party.", "guild.", "mail.", "leaderboard.", "match.");
    /** A request that spent its time in line still gets one fair attempt. */
    private static final long MIN_ATTEMPT_MILLIS = 2000;

    private final Services services;
    private final Session session;
    private final EventExecutor loop;
    private final long patienceNanos;
    private final Consumer<Reply> replies;
    private final Backoff backoff = new Backoff();
    /** Bounded by the session's limit on requests in flight. */
    private final Deque<Errand> line = new ArrayDeque<>(0);

    SocialLine(Services services, Session session, EventExecutor loop, long patienceMillis, Consumer<Reply> replies) {
        this.services = services;
        this.session = session;
        this.loop = loop;
        this.patienceNanos = MILLISECONDS.toNanos(patienceMillis);
        this.replies = replies;
    }

    static boolean takes(Request request) {
        return PREFIXES.stream().anyMatch(request.getName()::startsWith);
    }

    void send(Request request) {
        line.add(new Errand(request, System.nanoTime() + patienceNanos));
        if (line.size() == 1) {
            attempt();
        }
    }

    private void attempt() {
        Errand errand = line.element();
        PlayerRequest call = PlayerRequest.newBuilder()
                .setRealm(session.realm())
                .setCharacter(session.character())
                .setName(session.name())
                .setSession(session.number())
                .setRequest(errand.request())
                .build();
        long deadlineMillis = Math.max(MIN_ATTEMPT_MILLIS, errand.millisLeft());
        Outcomes.handle(services.askSocial(call, deadlineMillis), loop, this::finish, failure -> retry(errand));
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void retry(Errand errand) {
        if (errand.millisLeft() > 0) {
            loop.schedule(this::attempt, backoff.nextMillis(), MILLISECONDS);
        } else {
            finish(Replies.refusal(
                    errand.request().getId(),
                    "outcome_unknown",
                    "The social service did not answer, so the request may or may not have applied."
                            + " Send it again under the same id to find out."));
        }
    }

    private void finish(Reply reply) {
        long id = line.remove().request().getId();
        backoff.reset();
        if (!line.isEmpty()) {
            attempt();
        }
        replies.accept(reply.toBuilder().setId(id).build());
    }

    private record Errand(Request request, long deadlineNanos) {
        long millisLeft() {
            return NANOSECONDS.toMillis(deadlineNanos - System.nanoTime());
        }
    }
}
