package dev.tessera.social.friends;

import dev.tessera.social.Refusal;
import dev.tessera.social.SocialSettings;
import dev.tessera.social.game.Courier;
import dev.tessera.social.game.Tidings;
import dev.tessera.social.players.Blocked;
import dev.tessera.social.players.Named;
import dev.tessera.social.players.Notifier;
import dev.tessera.social.players.Player;
import dev.tessera.social.players.Voices;
import dev.tessera.social.requests.Call;
import dev.tessera.social.requests.Feature;
import dev.tessera.social.requests.HandlerTable;
import java.util.stream.Stream;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/** The rules of friendship and of blocking. Thread-safe. */
@Component
final class Friends implements Feature {
    record Outcome(String name, String status) {}

    private final Relations relations;
    private final FriendNews news;
    private final Notifier notifier;
    private final Voices voices;
    private final Tidings tidings;
    private final Courier courier;
    private final ApplicationEventPublisher features;
    private final SocialSettings limits;

    Friends(
            Relations relations,
            FriendNews news,
            Notifier notifier,
            Voices voices,
            Tidings tidings,
            Courier courier,
            ApplicationEventPublisher features,
            SocialSettings limits) {
        this.relations = relations;
        this.news = news;
        this.notifier = notifier;
        this.voices = voices;
        this.tidings = tidings;
        this.courier = courier;
        this.features = features;
        this.limits = limits;
    }

    @Override
    public void register(HandlerTable requests) {
        requests.change("friends.request", Named.class, (call, named) -> request(call.me(), call.other()));
        requests.change("friends.accept", Named.class, (call, named) -> accept(call.me(), call.other()));
        requests.order("friends.decline", Named.class, (call, named) -> decline(call.me(), call.other()));
        requests.order("friends.remove", Named.class, (call, named) -> remove(call.me(), call.other()));
        requests.order("friends.block", Named.class, (call, named) -> {
            block(call.me(), call.other());
            tellCellNow(call);
        });
        requests.order("friends.unblock", Named.class, (call, named) -> {
            relations.unblock(call.me(), call.other());
            tellCellNow(call);
        });
    }

    private Outcome request(Player me, Player other) {
        Relations.Circle mine = circleOfStranger(me, other);
        relations.requireUnblocked(me, other);
        Refusal.require(
                !other.isAmong(mine.outgoing()), "already_requested", "You have already asked " + other.name() + ".");
        Relations.Circle theirs = relations.of(other);
        requireRoom(mine, other, theirs);
        if (other.isAmong(mine.incoming())) {
            notifier.tell(me, "friends.accepted", new Named(other.name()));
            return befriend(me, other);
        }
        int most = limits.maxRequests();
        Refusal.require(
                mine.outgoing().size() < most,
                "too_many_friend_requests",
                "You have sent " + most + " requests that are unanswered.");
        Refusal.require(
                theirs.incoming().size() < most,
                "too_many_friend_requests",
                other.name() + " has " + most + " requests to answer.");
        voices.nudge(me);
        relations.addRequest(me, other);
        news.tellRequests(other);
        return new Outcome(other.name(), "requested");
    }

    private Outcome accept(Player me, Player other) {
        Relations.Circle mine = circleOfStranger(me, other);
        Refusal.require(
                other.isAmong(mine.incoming()), "not_requested", other.name() + " has not asked to be your friend.");
        requireRoom(mine, other, relations.of(other));
        return befriend(me, other);
    }

    private void decline(Player me, Player other) {
        Refusal.require(
                isAsked(relations.of(me), other),
                "not_requested",
                "There is no request between you and " + other.name() + ".");
        part(me, other);
    }

    private void remove(Player me, Player other) {
        Refusal.require(
                other.isAmong(relations.of(me).friends()), "not_friends", other.name() + " is not your friend.");
        part(me, other);
    }

    private void block(Player me, Player other) {
        Relations.Circle mine = relations.of(me);
        if (other.isAmong(mine.blocked())) {
            return;
        }
        Refusal.require(
                mine.blocked().size() < limits.maxBlocked(),
                "too_many_blocked",
                "You have blocked " + limits.maxBlocked() + " players, which is the limit.");
        if (other.isAmong(mine.friends()) || isAsked(mine, other)) {
            part(me, other);
        }
        relations.block(me, other);
        features.publishEvent(new Blocked(me, other));
    }

    /** Cells stop trades, so a block is there before its reply is. */
    private void tellCellNow(Call call) {
        tidings.changed(call.me());
        call.afterwards(() -> courier.deliver(call.me()));
    }

    private Relations.Circle circleOfStranger(Player me, Player other) {
        Relations.Circle mine = relations.of(me);
        Refusal.require(!other.isAmong(mine.friends()), "already_friends", other.name() + " is already your friend.");
        return mine;
    }

    private void requireRoom(Relations.Circle mine, Player other, Relations.Circle theirs) {
        int most = limits.maxFriends();
        Refusal.require(
                mine.friends().size() < most, "too_many_friends", "You have " + most + " friends, which is the limit.");
        Refusal.require(
                theirs.friends().size() < most,
                "too_many_friends",
                other.name() + " has " + most + " friends, which is the limit.");
    }

    private Outcome befriend(Player me, Player sender) {
        relations.befriend(sender, me);
        notifier.tell(sender, "friends.accepted", new Named(me.name()));
        Stream.of(me, sender).forEach(tidings::changed);
        return new Outcome(sender.name(), "friends");
    }

    private void part(Player me, Player other) {
        relations.part(me, other);
        notifier.tell(other, "friends.removed", new Named(me.name()));
        Stream.of(me, other).forEach(tidings::changed);
    }

    private static boolean isAsked(Relations.Circle circle, Player other) {
        return other.isAmong(circle.incoming()) || other.isAmong(circle.outgoing());
    }
}
