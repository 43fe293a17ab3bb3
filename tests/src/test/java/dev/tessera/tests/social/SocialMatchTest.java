package dev.tessera.tests.social;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.protocol.Ids;
import dev.tessera.protocol.goods.Slot;
import dev.tessera.protocol.match.MatchSeat;
import dev.tessera.protocol.match.Payments;
import dev.tessera.protocol.play.RoomEnd;
import dev.tessera.protocol.play.RoomSeat;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.Deed;
import dev.tessera.protocol.state.RoomEnded;
import dev.tessera.protocol.state.RoomOpening;
import dev.tessera.store.room.RoomDirectory;
import dev.tessera.tests.harness.TestService;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SocialMatchTest {
    private final SocialRig rig = SocialRig.shared();
    private final Member al = rig.online();
    private final Member bo = rig.online();

    @AfterEach
    void leaveTheQueuesEmpty() {
        rig.database().sql("DELETE FROM match_entries WHERE match IS NULL").update();
    }

    @Test
    void twoWhoAcceptGetTheirSeatsAndOneResultHoweverOftenItComes() {
        join("duel", al, bo);
        String id = awaitState(al, "found").get("id").stringValue();
        assertThat(status(al).get("teams"))
                .as("opponents are not shown before the start")
                .isEmpty();
        assertThat(al.tries("match.accept", "{'id':'1'}")).isEqualTo("not_offered");
        accept(al, al, bo);

        assertThat(al.tries("match.join", "{'mode':'pairs'}")).isEqualTo("busy");
        assertThat(al.tries("match.cancel", "")).isEqualTo("playing");
        await().untilAsserted(() -> assertThat(
                        Stream.of(al, bo).flatMap(it -> MatchSeat.of(rig.holder(it.id)).stream()))
                .map(MatchSeat::marker)
                .containsExactlyInAnyOrder("west", "east"));

        for (Member winner : List.of(al, bo)) {
            int team = status(winner).get("team").intValue();
            rig.commit(Commit.newBuilder()
                    .addDeeds(Deed.newBuilder()
                            .setMatchDecided(Deed.MatchDecided.newBuilder()
                                    .setMatch(Long.parseLong(id))
                                    .addWinners(team))));
        }
        rig.relay();

        al.hears("match.ended", "rating", "1516");
        bo.hears("match.ended", "outcome", "lost");
        al.hears("match.changed", "state", "queued", "found", "found", "playing", "none");
        assertThat(bo.lists("match.modes", "", "items", "rating")).containsOnly("1484", "1500");
        await().until(() -> al.record(MatchSeat.RECORD).isEmpty());
    }

    @Test
    void aWindowWidensUntilItTakesInADistantRating() {
        Member near = rig.online();
        Member nearer = rig.online();
        rig.database()
                .sql("INSERT INTO match_ratings VALUES (?, 'ranked', 2000, 1, 1)")
                .param(bo.id)
                .update();
        join("ranked", bo, near, nearer);
        accept(near, nearer);
        join("ranked", al);
        assertThat(status(bo).get("state").stringValue()).isEqualTo("queued");

        rig.database()
                .sql("UPDATE match_entries SET since = since - 400000 WHERE match IS NULL")
                .update();

        assertThat(awaitState(al, "found").get("id")).isEqualTo(status(bo).get("id"));
    }

    @Test
    void aPartyIsQueuedByItsLeaderAndPlaysInOneTeam() {
        Member cy = rig.online();
        Member di = rig.online();
        al.does("party.invite", bo);
        bo.does("party.accept", al);
        assertThat(bo.tries("match.join", "{'mode':'pairs'}")).isEqualTo("not_leader");
        assertThat(al.tries("match.join", "{'mode':'duel'}")).isEqualTo("party_too_large");
        assertThat(al.tries("match.join", "{'mode':'<b>'}")).isEqualTo("unknown_mode");
        assertThat(al.tries("match.join", "{'mode':7}")).isEqualTo("bad_arguments");

        join("pairs", cy, al, di);
        accept(al, bo, cy, di);
        assertThat(status(al).get("team"))
                .isEqualTo(status(bo).get("team"))
                .isNotEqualTo(status(cy).get("team"));

        cy.does("match.leave");
        cy.hears("match.ended", "outcome", "left");
        assertThat(status(di).get("state").stringValue()).isEqualTo("playing");
        di.ban();
        bo.hears("match.ended", "outcome", "won");
    }

    @Test
    void aTicketEndsWhenItsPartyChangesOrAMemberCancelsOrGoes() {
        join("pairs", bo);
        al.does("party.invite", bo);
        bo.does("party.accept", al);
        awaitState(bo, "none");

        join("pairs", al);
        bo.does("match.cancel");
        join("pairs", al);
        bo.setOnline(false);

        bo.hears("match.changed", "reason", "", "party_changed", "", "cancelled", "", "offline");
        assertThat(al.tries("match.cancel", "")).isEqualTo("not_queued");
        assertThat(al.tries("match.join", "{'mode':'pairs'}")).isEqualTo("offline");
    }

    @Test
    void whoeverDeclinesOrIsLateIsOutAndTheOtherKeepsItsPlace() {
        join("duel", al, bo);
        JsonNode found = awaitState(al, "found");
        bo.does("match.cancel");
        assertThat(awaitState(al, "queued").get("since")).isEqualTo(found.get("since"));
        assertThat(al.tries("match.accept", "{'id':" + found.get("id") + "}")).isEqualTo("not_offered");

        join("duel", bo);
        accept(al);
        rig.database()
                .sql("UPDATE matches SET deadline = 1 WHERE state = 'found'")
                .update();

        awaitState(al, "queued");
        bo.hears("match.changed", "reason", "", "", "cancelled", "", "", "", "not_accepted");
    }

    @Test
    void aPlayerWhoStaysOutOfTheWorldForfeitsAndOneWhoComesBackDoesNot() {
        join("duel", al, bo);
        accept(al, bo);
        al.setOnline(false);
        bo.setOnline(false);
        al.setOnline(true);

        rig.database().sql("UPDATE match_entries SET back_by = back_by - 60000").update();

        bo.hears("match.ended", "outcome", "left");
        al.hears("match.ended", "outcome", "won");
    }

    @Test
    void aRoomIsOpenedForTheMatchAndItsEndIsTheResult() {
        RoomOpening room = playInRoom();
        assertThat(room.getSeatsList()).map(RoomSeat::getName).containsExactlyInAnyOrder(al.name, bo.name);
        assertThat(al.tries("match.leave", "")).isEqualTo("in_room");

        RoomEnd.Builder end =
                RoomEnd.newBuilder().setOutcome("finished").addScores(3).addScores(3);
        rig.commit(Commit.newBuilder()
                .addDeeds(Deed.newBuilder()
                        .setRoomEnded(RoomEnded.newBuilder().setOpening(room).setEnd(end))));
        rig.relay();

        al.hears("match.ended", "outcome", "drawn");
    }

    @Test
    void aMatchWhoseRoomWasToBeInAMergedRealmIsVoid() {
        long match = playInRoom().getRoom();
        rig.database()
                .sql("INSERT INTO merged_realms VALUES (4089, ?)")
                .param(SocialRig.REALM)
                .update();

        // As if it had been found there, and the merge had moved its rows since.
        rig.database()
                .sql("""
                        WITH entries AS (UPDATE match_entries SET match = :moved WHERE match = :id),
                             players AS (UPDATE match_players SET match = :moved WHERE match = :id)
                        UPDATE matches SET id = :moved, deadline = 1 WHERE id = :id
                        """)
                .param("id", match)
                .param("moved", Ids.thing(4089, 1))
                .update();

        bo.hears("match.ended", "outcome", "void");
    }

    private RoomOpening playInRoom() {
        join("quiz", al, bo);
        accept(al, bo);
        long room = Long.parseLong(status(al).get("room").stringValue());
        return await().until(() -> rig.social.bean(RoomDirectory.class).read(room, false), Optional::isPresent)
                .orElseThrow()
                .room()
                .getOpening();
    }

    @Test
    void twoReplicasAndRacingRequestsPutNobodyIntoTwoMatches() {
        List<Member> crowd = Stream.generate(rig::online).limit(12).toList();
        try (TestService second = rig.startReplica()) {
            crowd.subList(0, 6).forEach(member -> member.replica = second);
            Map<Member, List<CompletableFuture<String>>> joins = crowd.stream()
                    .collect(Collectors.toMap(
                            member -> member,
                            member -> Stream.of("rush", "rush", "duel")
                                    .map(mode -> CompletableFuture.supplyAsync(
                                            () -> member.tries("match.join", "{'mode':'" + mode + "'}"),
                                            task -> new Thread(task).start()))
                                    .toList()));
            joins.values()
                    .forEach(tries -> assertThat(tries)
                            .map(CompletableFuture::join)
                            .containsExactlyInAnyOrder("ok", "busy", "busy"));
            // Each mode may be left with one.
            await().until(() -> crowd.stream()
                    .filter(it -> is(it, "queued"))
                    .map(it -> status(it).get("mode"))
                    .collect(Collectors.groupingBy(mode -> mode, Collectors.counting()))
                    .values()
                    .stream()
                    .allMatch(waiting -> waiting == 1));
            crowd.forEach(member -> member.replica = rig.social);
        }
        List<Member> matched = crowd.stream().filter(it -> is(it, "found")).toList();
        accept(matched.toArray(Member[]::new));

        assertThat(matched).hasSizeGreaterThanOrEqualTo(10);
        assertThat(matched.stream()
                        .collect(Collectors.groupingBy(it -> status(it).get("id")))
                        .values())
                .allMatch(players -> players.size() == 2);
        for (Member member : matched) {
            member.hears("match.changed", "state", "queued", "found", "found", "playing");
        }
    }

    @Test
    void aPaymentAppliesOnceThoughItsDeedRepeatsAndSocialDiesAfterItsCommit() {
        al.given("potion", 15);
        Consumer<Long> reward = gold -> rig.commit(Payments.sendHome(Commit.newBuilder()
                        .setReason("victory")
                        .addLegs(Slot.inBag("gold").leg(al.id, gold))
                        .addLegs(Slot.inBag("potion").leg(al.id, 1))
                        .build())
                .toBuilder());
        rig.database()
                .sql("CREATE TABLE crash (payment uuid REFERENCES payments DEFERRABLE INITIALLY DEFERRED)")
                .update();
        try {
            // While login is away nothing is paid, so each row can be made impossible to remove.
            rig.linkToLogin.cut();
            reward.accept(10L);
            rig.relay();
            rig.database().sql("INSERT INTO crash SELECT id FROM payments").update();
            reward.accept(100L);
            rig.relay();
            assertThat(al.holds()).doesNotContainKey("gold");
            rig.linkToLogin.restore();
            await().until(() -> al.holds().getOrDefault("gold", 0L) % 100 == 10);
        } finally {
            rig.linkToLogin.restore();
            rig.database().sql("DROP TABLE crash").update();
        }

        await().until(() -> rig.database()
                        .sql("SELECT count(*) FROM payments")
                        .query(Long.class)
                        .single()
                == 0);
        assertThat(al.holds()).as("a full bag is no obstacle").isEqualTo(Map.of("gold", 110L, "potion", 17L));
    }

    private static void join(String mode, Member... members) {
        Stream.of(members).forEach(member -> member.does("match.join", "{'mode':'" + mode + "'}"));
    }

    private static void accept(Member... members) {
        for (Member member : members) {
            member.does("match.accept", "{'id':" + awaitState(member, "found").get("id") + "}");
        }
    }

    private static JsonNode awaitState(Member member, String state) {
        return await().until(
                        () -> status(member),
                        status -> status.get("state").stringValue().equals(state));
    }

    private static boolean is(Member member, String state) {
        return status(member).get("state").stringValue().equals(state);
    }

    private static JsonNode status(Member member) {
        return member.does("match.get");
    }
}
