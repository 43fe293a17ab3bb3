package dev.tessera.social.party;

import dev.tessera.social.Refusal;
import dev.tessera.social.SocialSettings;
import dev.tessera.social.Sweep;
import dev.tessera.social.friends.Relations;
import dev.tessera.social.game.Courier;
import dev.tessera.social.game.Tidings;
import dev.tessera.social.players.Blocked;
import dev.tessera.social.players.Named;
import dev.tessera.social.players.Notifier;
import dev.tessera.social.players.Online;
import dev.tessera.social.players.Player;
import dev.tessera.social.players.PlayerWatcher;
import dev.tessera.social.players.Players;
import dev.tessera.social.players.Voices;
import dev.tessera.social.requests.Feature;
import dev.tessera.social.requests.HandlerTable;
import dev.tessera.social.requests.Nothing;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The rules of parties. Thread-safe. */
@Component
final class Parties implements Feature, PlayerWatcher {
    private record Changed(String id, String leader, List<String> members) {}

    private final PartyRecords records;
    private final Relations relations;
    private final Players players;
    private final Online online;
    private final Notifier notifier;
    private final Voices voices;
    private final Tidings tidings;
    private final Courier courier;
    private final TransactionTemplate transactions;
    private final SocialSettings limits;

    Parties(
            PartyRecords records,
            Relations relations,
            Players players,
            Online online,
            Notifier notifier,
            Voices voices,
            Tidings tidings,
            Courier courier,
            TransactionTemplate transactions,
            SocialSettings limits) {
        this.records = records;
        this.relations = relations;
        this.players = players;
        this.online = online;
        this.notifier = notifier;
        this.voices = voices;
        this.tidings = tidings;
        this.courier = courier;
        this.transactions = transactions;
        this.limits = limits;
    }

    @Override
    public void register(HandlerTable requests) {
        requests.order("party.invite", Named.class, (call, named) -> invite(call.me(), call.other()));
        requests.order("party.accept", Named.class, (call, named) -> {
            accept(call.me(), call.other());
            // The leader may take the party into an instance at once.
            call.afterwards(() -> courier.deliver(call.other()));
        });
        requests.order("party.decline", Named.class, (call, named) -> {
            takeInvitation(call.other(), call.me());
            notifier.tell(call.other(), "party.declined", new Named(call.me().name()));
        });
        requests.order(
                "party.leave",
                Nothing.class,
                (call, none) -> remove(records.lock(call.me()).orElseThrow(PartyRecords::none), call.me()));
        requests.order("party.kick", Named.class, (call, named) -> remove(led(call.me(), call.other()), call.other()));
        requests.order(
                "party.promote", Named.class, (call, named) -> promote(led(call.me(), call.other()), call.other()));
    }

    @Override
    public void presenceChanged(Player player, boolean isOnline) {
        records.lock(player).ifPresent(party -> {
            records.setAway(player, !isOnline);
            if (!online.includes(party.leader())) {
                online.among(party.members()).stream().findFirst().ifPresent(next -> promote(party, next));
            }
        });
    }

    @Override
    public void banned(Player player) {
        deleted(player);
    }

    @Override
    public void deleted(Player player) {
        records.removeInvitations(player);
        records.lock(player).ifPresent(party -> remove(party, player));
    }

    @EventListener
    void blocked(Blocked block) {
        records.takeInvitation(block.by(), block.other());
        records.takeInvitation(block.other(), block.by());
    }

    @Sweep
    void removeLongAway() {
        for (Player member : records.longAway()) {
            transactions.executeWithoutResult(transaction -> {
                players.lockAny(member);
                if (online.includes(member)) {
                    records.setAway(member, false);
                } else {
                    records.lock(member).ifPresent(party -> remove(party, member));
                }
            });
        }
    }

    private void invite(Player me, Player other) {
        relations.requireUnblocked(me, other);
        online.require(other);
        records.lock(me).ifPresent(party -> {
            requireLeader(party, me);
            requireRoom(party);
        });
        Refusal.require(records.of(other).isEmpty(), "already_in_party", other.name() + " is in a party already.");
        Refusal.require(
                records.invitationsFrom(me) < limits.maxRequests()
                        && records.invitersOf(other).size() < limits.maxRequests(),
                "too_many_invitations",
                "One of you has " + limits.maxRequests() + " invitations that are unanswered.");
        voices.nudge(me);
        records.invite(me, other);
        notifier.tell(other, "party.invited", new Named(me.name()));
    }

    private void accept(Player me, Player inviter) {
        Refusal.require(records.of(me).isEmpty(), "already_in_party", "You are in a party already.");
        takeInvitation(inviter, me);
        online.require(inviter);
        Optional<Party> existing = records.lock(inviter);
        existing.ifPresent(party -> {
            Refusal.require(party.leader().is(inviter), "not_invited", inviter.name() + " no longer leads the party.");
            requireRoom(party);
        });
        records.add(existing.map(Party::id).orElseGet(() -> records.create(inviter)), me);
        announce(me);
    }

    private void remove(Party party, Player member) {
        List<Player> rest =
                party.members().stream().filter(other -> !other.is(member)).toList();
        if (rest.size() == 1) {
            records.end(party);
            announce(rest.get(0));
        } else {
            records.remove(member);
            Player next = Stream.concat(online.among(rest).stream(), rest.stream())
                    .findFirst()
                    .orElseThrow();
            promote(party, party.leader().is(member) ? next : party.leader());
        }
        announce(member);
    }

    private void promote(Party party, Player leader) {
        records.promote(party, leader);
        announce(leader);
    }

    /** Tells all of this player's party how it stands; or the player alone, that it has none. */
    private void announce(Player player) {
        Optional<Party> party = records.of(player);
        Changed changed = party.map(it -> new Changed(
                        Long.toString(it.id()),
                        it.leader().name(),
                        it.members().stream().map(Player::name).toList()))
                .orElse(new Changed("", "", List.of()));
        for (Player member : party.map(Party::members).orElse(List.of(player))) {
            notifier.tell(member, "party.changed", changed);
            tidings.changed(member);
        }
    }

    private Party led(Player me, Player member) {
        Party party = records.lock(me).orElseThrow(PartyRecords::none);
        requireLeader(party, me);
        Refusal.require(member.isAmong(party.members()), "not_member", member.name() + " is not in your party.");
        return party;
    }

    private void takeInvitation(Player sender, Player recipient) {
        Refusal.require(
                records.takeInvitation(sender, recipient),
                "not_invited",
                "You have no invitation from " + sender.name() + ".");
    }

    private void requireRoom(Party party) {
        Refusal.require(
                party.members().size() < limits.maxParty(),
                "party_full",
                "A party has at most " + limits.maxParty() + " members.");
    }

    private static void requireLeader(Party party, Player me) {
        Refusal.require(party.leader().is(me), "not_leader", "Only the party's leader can do that.");
    }
}
