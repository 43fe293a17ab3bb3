package dev.tessera.simulation.handler;

import dev.tessera.protocol.Replies;
import dev.tessera.protocol.play.Reply;
import dev.tessera.protocol.play.Request;
import dev.tessera.protocol.state.Notice;
import dev.tessera.protocol.state.PendingCommit;
import dev.tessera.simulation.Limits;
import dev.tessera.simulation.commit.PendingCommits;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.entity.Real;
import dev.tessera.simulation.player.Player;
import dev.tessera.simulation.rules.Handler;
import java.util.Optional;

/** Handles each request of a session once, in order of arrival. */
public final class Requests {
    private final CellContext cell;
    private final PendingCommits commits;
    private final Handlers handlers;
    private final PlatformRequests platform;

    public Requests(Scope scope, Handlers handlers) {
        this.cell = scope.cell();
        this.commits = scope.commits();
        this.handlers = handlers;
        this.platform = new PlatformRequests(scope);
    }

    public void enqueue(Player player, Request request) {
        if (player.requests.stream().anyMatch(waiting -> waiting.getId() == request.getId())) {
            return;
        }
        if (player.requests.size() < Limits.QUEUED_REQUESTS) {
            player.requests.add(request);
            return;
        }
        cell.host.overflowed("requests");
        if (!isRepeat(player, request.getId())) {
            player.answer(Replies.retryable(request.getId(), "too_many_requests", "Too many requests are waiting."));
        }
    }

    public void handleWaiting(Player player) {
        for (int i = 0; i < Limits.REQUESTS_PER_TICK && !player.requests.isEmpty() && !mustWait(player.entity); i++) {
            Request request = player.requests.remove();
            if (isRepeat(player, request.getId())) {
                continue;
            }
            try {
                platform.query(player, request).ifPresentOrElse(player::reply, () -> handle(player, request));
            } catch (Refusal refusal) {
                player.answer(refusal.toReply(request.getId()));
            }
        }
    }

    /** Commits that are making progress hold requests back; without a store they must not, so that play goes on. */
    private boolean mustWait(Real entity) {
        int limit = commits.isUnpaid(entity) ? 1 : Limits.PENDING_COMMITS;
        return entity.pendingCommits.size() >= limit && !cell.storeUnavailable;
    }

    /** If so, the client has been answered, or will be when the request's commit ends. */
    private boolean isRepeat(Player player, long id) {
        Optional<Reply> earlier = player.earlierReply(id);
        if (earlier.isPresent()) {
            player.reply(earlier.get());
            return true;
        }
        long session = player.entity.player().getSession();
        if (player.entity.pendingCommits.stream()
                .flatMap(pending -> PendingCommits.answerOf(pending).stream())
                .anyMatch(answer ->
                        answer.getSession() == session && answer.getReply().getId() == id)) {
            return true;
        }
        if (Long.compareUnsigned(id, player.entity.player().getForgottenRequest()) <= 0) {
            player.reply(Replies.refusal(
                    id, "request_expired", "Ids count up from 1, and this one is too old to be answered."));
            return true;
        }
        return false;
    }

    private void handle(Player player, Request request) {
        Real entity = player.entity;
        Handler<?> handler = entity.kind
                .requests()
                .getOrDefault(request.getName(), PlatformRequests.HANDLERS.get(request.getName()));
        if (handler == null) {
            throw new Refusal("unknown_request", "There is no request named " + request.getName() + ".");
        }
        // Binding runs the record's constructor, which is game code too.
        Turn turn = handlers.attempt(
                entity, handler.label(), request.getId(), self -> handler.run(self, arguments(request, handler)));
        Reply reply = Replies.result(request.getId(), turn.result);
        if (turn.commit == null) {
            turn.apply();
            player.answer(reply);
            return;
        }
        if (cell.storeUnavailable) {
            throw Refusal.retryable("store_unavailable", "Nothing can be saved at the moment.");
        }
        turn.apply();
        long session = entity.player().getSession();
        PendingCommit.Builder pending = turn.commit.pending;
        pending.getCommitBuilder()
                .setKey("request/" + entity.id + "/" + session + "/" + Long.toUnsignedString(request.getId()))
                .addNotices(Notice.newBuilder()
                        .setHolder(entity.id)
                        .setAnswer(
                                Notice.Answer.newBuilder().setSession(session).setReply(reply)));
        commits.submit(entity, pending.build());
    }

    private Record arguments(Request request, Handler<?> handler) {
        try {
            return cell.rules.codec().arguments(request.getArgs(), handler.type());
        } catch (IllegalArgumentException e) {
            throw new Refusal(
                    "bad_arguments", "The arguments of " + request.getName() + " do not fit. " + e.getMessage());
        }
    }
}
