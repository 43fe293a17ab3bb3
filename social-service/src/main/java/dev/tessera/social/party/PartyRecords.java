package dev.tessera.social.party;

import dev.tessera.game.EntityId;
import dev.tessera.game.Social;
import dev.tessera.social.Refusal;
import dev.tessera.social.Sql;
import dev.tessera.social.Sweep;
import dev.tessera.social.game.Standing;
import dev.tessera.social.game.StandingRecords;
import dev.tessera.social.players.Player;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored parties and invitations. Change a party only under its lock. Thread-safe. */
@Component
public final class PartyRecords implements Standing {
    private static final Duration INVITATION_LIFETIME = Duration.ofMinutes(2);
    private static final Duration LONGEST_ABSENCE = Duration.ofMinutes(5);

    private record Row(long party, boolean leads, long id, String name) {}

    private final Sql sql;

    PartyRecords(JdbcClient jdbc) {
        sql = new Sql(jdbc, PartyRecords.class);
    }

    public Optional<Party> of(Player member) {
        List<Row> rows = member.in(sql.named("members")).query(Row.class).list();
        Function<Row, Player> player = row -> new Player(member.realm(), row.id(), row.name());
        return rows.stream()
                .filter(Row::leads)
                .findFirst()
                .map(leader -> new Party(
                        leader.party(),
                        player.apply(leader),
                        rows.stream().map(player).toList()));
    }

    public static Refusal none() {
        return new Refusal("no_party", "You are not in a party.");
    }

    @Override
    public void describe(Player player, StandingRecords records) {
        records.set(
                of(player)
                        .map(party -> new Social.InParty(
                                new EntityId(party.id()),
                                new EntityId(party.leader().id()),
                                Player.ids(party.members()).stream()
                                        .map(EntityId::new)
                                        .toList()))
                        .orElse(Social.InParty.NONE),
                Social.InParty.NONE);
    }

    /** Under the member's own lock, so it can have left meanwhile, but not have joined another. */
    Optional<Party> lock(Player member) {
        member.in(sql.named("lock")).query().listOfRows();
        return of(member);
    }

    long create(Player leader) {
        long party = leader.in(sql.named("create")).query(Long.class).single();
        add(party, leader);
        return party;
    }

    void add(long party, Player member) {
        member.in(sql.named("add")).param("party", party).update();
    }

    void remove(Player member) {
        member.in(sql.named("remove")).update();
    }

    void end(Party party) {
        sql.named("end").param("party", party.id()).update();
    }

    void promote(Party party, Player leader) {
        leader.in(sql.named("promote")).param("party", party.id()).update();
    }

    void setAway(Player member, boolean away) {
        member.in(sql.named("set-away")).param("away", away).update();
    }

    List<Player> longAway() {
        return sql.named("long-away")
                .param("seconds", LONGEST_ABSENCE.toSeconds())
                .query(Player.class)
                .list();
    }

    void invite(Player sender, Player recipient) {
        sender.in(sql.named("invite"))
                .param("other", recipient.id())
                .param("seconds", INVITATION_LIFETIME.toSeconds())
                .update();
    }

    /** Returns whether there was one. */
    boolean takeInvitation(Player sender, Player recipient) {
        return sender.in(sql.named("take-invitation"))
                        .param("other", recipient.id())
                        .update()
                > 0;
    }

    List<Player> invitersOf(Player recipient) {
        return recipient.in(sql.named("inviters")).query(recipient.neighbours()).list();
    }

    int invitationsFrom(Player sender) {
        return sender.in(sql.named("count-sent")).query(Integer.class).single();
    }

    void removeInvitations(Player player) {
        player.in(sql.named("remove-invitations")).update();
    }

    @Sweep
    void expireInvitations() {
        sql.named("sweep").update();
    }
}
