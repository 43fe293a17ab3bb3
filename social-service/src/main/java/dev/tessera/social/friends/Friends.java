package dev.tessera.social.friends;

import dev.tessera.social.Refusal;
import dev.tessera.social.SocialSettings;
import dev.tessera.social.friends.Relations.Circle;
import dev.tessera.social.players.Notifier;
import dev.tessera.social.players.Online;
import dev.tessera.social.players.Player;
import dev.tessera.social.players.PlayerWatcher;
import dev.tessera.social.players.Players;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The rules of friendship. Every method runs in the caller's transaction. Thread-safe. */
@Component
final class Friends implements PlayerWatcher {
    record Named(String name) {}

    record Outcome(String name, String status) {}

    record Entry(String name, boolean online) {}

    record Lists(List<Entry> friends, List<Entry> incoming, List<Entry> outgoing) {}

    private final Relations relations;
    private final Players players;
    private final Online online;
    private final Notifier notifier;
    private final SocialSettings limits;

    Friends(Relations relations, Players players, Online online, Notifier notifier, SocialSettings limits) {
        this.relations = relations;
        this.players = players;
        this.online = online;
        this.notifier = notifier;
        this.limits = limits;
    }

    Outcome request(Player me, Player other) {
        Circle mine = lockStrangers(me, other);
        if (has(mine.outgoing(), other)) {
            throw new Refusal("already_requested", "You have already asked " + other.name() + ".");
        }
        Circle theirs = relations.of(other);
        requireRoom(mine, other, theirs);
        if (has(mine.incoming(), other)) {
            notifier.tell(me, "friends.accepted", new Named(other.name()));
            return befriend(me, other);
        }
        int most = limits.maxRequests();
        if (mine.outgoing().size() >= most) {
            throw new Refusal("too_many_friend_requests", "You have sent " + most + " requests that are unanswered.");
        }
        if (theirs.incoming().size() >= most) {
            throw new Refusal("too_many_friend_requests", other.name() + " has " + most + " requests to answer.");
        }
        relations.addRequest(me, other);
        tellRequests(other);
        return new Outcome(other.name(), "requested");
    }

    Outcome accept(Player me, Player other) {
        Circle mine = lockStrangers(me, other);
        if (!has(mine.incoming(), other)) {
            throw new Refusal("not_requested", other.name() + " has not asked to be your friend.");
        }
        requireRoom(mine, other, relations.of(other));
        return befriend(me, other);
    }

    Lists list(Player me) {
        Circle circle = relations.of(me);
        Set<Player> here = Set.copyOf(online.among(everyoneIn(circle)));
        return new Lists(
                entries(circle.friends(), here), entries(circle.incoming(), here), entries(circle.outgoing(), here));
    }

    @Override
    public void presenceChanged(Player player, boolean isOnline) {
        for (Player friend : online.among(relations.of(player).friends())) {
            notifier.tell(friend, "friends.presence", new Entry(player.name(), isOnline));
        }
        if (isOnline) {
            tellRequests(player);
        } else {
            // What it was told last may have gone to a connection that was already dead.
            relations.markUntold(player);
        }
    }

    @Override
    public void deleted(Player player) {
        for (Player other : everyoneIn(relations.of(player))) {
            notifier.tell(other, "friends.removed", new Named(player.name()));
        }
        relations.removeAll(player);
    }

    /** Asked under the recipient's lock: it is either seen online here, or its arrival is handled after this commits. */
    private void tellRequests(Player recipient) {
        if (online.includes(recipient)) {
            relations
                    .takeUntold(recipient)
                    .forEach(name -> notifier.tell(recipient, "friends.requested", new Named(name)));
        }
    }

    /** Locks two players who are not friends yet, and returns the first one's relations. */
    private Circle lockStrangers(Player me, Player other) {
        if (me.id() == other.id()) {
            throw new Refusal("own_name", "You cannot be your own friend.");
        }
        players.lock(me, other);
        Circle mine = relations.of(me);
        if (has(mine.friends(), other)) {
            throw new Refusal("already_friends", other.name() + " is already your friend.");
        }
        return mine;
    }

    private void requireRoom(Circle mine, Player other, Circle theirs) {
        int most = limits.maxFriends();
        if (mine.friends().size() >= most) {
            throw new Refusal("too_many_friends", "You have " + most + " friends, which is the limit.");
        }
        if (theirs.friends().size() >= most) {
            throw new Refusal("too_many_friends", other.name() + " has " + most + " friends, which is the limit.");
        }
    }

    private Outcome befriend(Player me, Player sender) {
        relations.befriend(sender, me);
        notifier.tell(sender, "friends.accepted", new Named(me.name()));
        return new Outcome(sender.name(), "friends");
    }

    private static boolean has(List<Player> list, Player wanted) {
        return list.stream().anyMatch(player -> player.id() == wanted.id());
    }

    private static List<Player> everyoneIn(Circle circle) {
        return Stream.of(circle.friends(), circle.incoming(), circle.outgoing())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Entry> entries(List<Player> list, Set<Player> here) {
        return list.stream()
                .map(player -> new Entry(player.name(), here.contains(player)))
                .toList();
    }
}
