package dev.tessera.tests.social;

import static dev.tessera.tests.harness.Patience.await;
import static dev.tessera.tests.harness.TestPlayer.uniqueName;
import static dev.tessera.tests.social.Member.json;
import static dev.tessera.tests.social.SocialRig.MAX_FRIENDS;
import static dev.tessera.tests.social.SocialRig.MAX_REQUESTS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.protocol.Blocks;
import dev.tessera.protocol.events.CharacterRenamed;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.events.TransferCompleted;
import dev.tessera.protocol.play.Reply;
import dev.tessera.tests.login.Together;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SocialFriendsTest {
    private static final SocialRig RIG = SocialRig.shared();

    private final Member al = RIG.online();
    private final Member bo = RIG.online();

    @Test
    void aRequestThatIsAcceptedMakesFriendsWhoSeeEachOthersMap() {
        assertThat(al.does("friends.request", bo.named().toLowerCase(Locale.ROOT)))
                .isEqualTo(json(bo.named("'status':'requested'")));
        bo.hears("friends.requested", "name", al.name);
        assertThat(al.does("friends.list")).isEqualTo(lists("", "", entry(bo, true, ""), ""));
        assertThat(bo.does("friends.list")).isEqualTo(lists("", entry(al, true, ""), "", ""));

        assertThat(bo.does("friends.accept", al)).isEqualTo(json(al.named("'status':'friends'")));

        al.hears("friends.accepted", "name", bo.name);
        assertThat(al.does("friends.list")).isEqualTo(lists(entry(bo, true, "meadow"), "", "", ""));
        assertThat(bo.does("friends.list")).isEqualTo(lists(entry(al, true, "meadow"), "", "", ""));
        await().until(
                        () -> json(al.record("social.contacts")),
                        json("{'friends':['" + bo.id + "'],'blocked':[]}")::equals);
    }

    @Test
    void someoneOfflineIsToldWheneverTheyComeOnline() {
        Member cy = RIG.offline();
        al.does("friends.request", cy);
        assertThat(al.does("friends.list")).isEqualTo(lists("", "", entry(cy, false, ""), ""));
        assertThat(cy.heard("friends.requested", "name")).isEmpty();

        cy.setOnline(true);
        cy.hears("friends.requested", "name", al.name);
        cy.setOnline(false);
        cy.setOnline(true);
        cy.hears("friends.requested", "name", al.name, al.name);
    }

    @Test
    void friendsHearOfComingGoingAndChangingMaps() {
        befriend(al, bo);

        bo.setOnline(false);
        bo.setOnline(true);
        RIG.publish(ClusterEvent.newBuilder()
                .setTransferCompleted(
                        TransferCompleted.newBuilder().setEntity(bo.id).setToMap("cavern")));

        al.hears("friends.presence", "online", "false", "true", "true");
        al.hears("friends.presence", "map", "", "meadow", "cavern");
    }

    @RepeatedTest(5)
    void twoWhoAskEachOtherAtOnceMakeOneFriendship() {
        List<String> outcomes = Together.call(
                2,
                index -> (index == 0 ? al.does("friends.request", bo) : bo.does("friends.request", al))
                        .get("status")
                        .asString());

        assertThat(outcomes).containsExactlyInAnyOrder("requested", "friends");
        assertThat(al.does("friends.list")).isEqualTo(lists(entry(bo, true, "meadow"), "", "", ""));
        assertThat(bo.does("friends.list")).isEqualTo(lists(entry(al, true, "meadow"), "", "", ""));
        al.hears("friends.accepted", "name", bo.name);
        bo.hears("friends.accepted", "name", al.name);
    }

    @Test
    void aRequestCanBeDeclinedOrTakenBackAndAFriendRemoved() {
        al.does("friends.request", bo);
        bo.does("friends.decline", al);
        al.does("friends.request", bo);
        al.does("friends.decline", bo);
        assertThat(List.of(al.tries("friends.decline", bo), al.tries("friends.remove", bo)))
                .containsExactly("not_requested", "not_friends");
        befriend(al, bo);
        bo.does("friends.remove", al);

        al.hears("friends.removed", "name", bo.name, bo.name);
        bo.hears("friends.removed", "name", al.name);
        assertThat(List.of(al.does("friends.list"), bo.does("friends.list"))).containsOnly(lists("", "", "", ""));
    }

    @Test
    void aBlockEndsAllTiesAndStopsEverythingInBothDirectionsUntilItIsLifted() {
        befriend(al, bo);
        bo.does("guild.create", "{'guild':'" + uniqueName() + "'}");
        bo.does("guild.invite", al);
        bo.does("party.invite", al);

        al.does("friends.block", bo);

        assertThat(al.record(Blocks.recordOf(bo.id)))
                .as("what cells refuse trades by")
                .isNotEmpty();
        assertThat(al.does("friends.list")).isEqualTo(lists("", "", "", entry(bo, false, "")));
        assertThat(List.of(
                        al.does("guild.get").get("invitations"),
                        al.does("party.get").get("invitations")))
                .containsOnly(json("[]"));
        assertThat(bo.tries("guild.invite", al)).isEqualTo("blocked");
        for (String request : List.of("friends.request", "chat.whisper", "party.invite", "mail.send")) {
            String more = "'text':'hi','subject':'hi'";
            assertThat(List.of(al.tries(request, bo.named(more)), bo.tries(request, al.named(more))))
                    .as(request)
                    .containsOnly("blocked");
        }
        al.does("friends.block", RIG.offline());
        assertThat(al.tries("friends.block", RIG.offline())).isEqualTo("too_many_blocked");

        al.does("friends.unblock", bo);
        assertThat(al.record(Blocks.recordOf(bo.id))).isEmpty();
        assertThat(bo.tries("friends.request", al)).isEqualTo("ok");
    }

    @Test
    void whatMakesNoSenseIsRefusedByName() {
        Reply.Error unknown = al.send("friends.request", "{'name':'Nobody'}").getError();
        assertThat(unknown.getCode()).isEqualTo("unknown_name");
        assertThat(unknown.getDetail()).contains("Nobody");
        assertThat(al.tries("friends.request", "{'name':'\\u0000" + "x".repeat(9000) + "'}"))
                .isEqualTo("unknown_name");
        assertThat(al.tries("friends.request", al)).isEqualTo("own_name");
        assertThat(al.tries("friends.accept", bo)).isEqualTo("not_requested");
        assertThat(al.tries("friends.hug", "{}")).isEqualTo("unknown_request");
        for (String arguments : List.of(
                "", "{", "null", "[]", "{'name':null}", "{'name':{}}", "{'name':7}", "{'a':" + "[".repeat(9999))) {
            assertThat(al.tries("friends.request", arguments)).as(arguments).isEqualTo("bad_arguments");
        }
        for (String arguments :
                List.of("{'limit':0}", "{'limit':101}", "{'limit':1.5}", "{'after':'x'}", "{'after':'-1'}")) {
            assertThat(al.tries("friends.list", arguments)).as(arguments).isEqualTo("bad_arguments");
        }
        assertThat(al.does("friends.list")).isEqualTo(lists("", "", "", ""));

        al.does("friends.request", bo);
        assertThat(al.tries("friends.request", bo)).isEqualTo("already_requested");
        assertThat(al.tries("friends.accept", bo)).isEqualTo("not_requested");
        bo.does("friends.accept", al);
        assertThat(List.of(
                        al.tries("friends.request", bo),
                        bo.tries("friends.request", al),
                        bo.tries("friends.accept", al)))
                .containsOnly("already_friends");
    }

    @Test
    void theLimitsHoldInARaceAndTheListsArePaged() {
        List<Member> crowd =
                Stream.generate(RIG::offline).limit(MAX_REQUESTS + 2).toList();

        assertThat(Together.call(crowd.size(), index -> crowd.get(index).tries("friends.request", al)))
                .filteredOn("too_many_friend_requests"::equals)
                .hasSize(2);
        assertThat(Together.call(crowd.size(), index -> bo.tries("friends.request", crowd.get(index))))
                .filteredOn("too_many_friend_requests"::equals)
                .hasSize(2);
        assertThat(Together.call(crowd.size(), index -> al.tries("friends.accept", crowd.get(index))))
                .filteredOn("too_many_friends"::equals)
                .hasSize(MAX_REQUESTS - MAX_FRIENDS);
        assertThat(RIG.offline().tries("friends.request", al)).isEqualTo("too_many_friends");

        List<String> all = bo.lists("friends.list", "", "outgoing", "id");
        assertThat(bo.lists("friends.list", "{'limit':3}", "outgoing", "id")).isEqualTo(all.subList(0, 3));
        String second =
                "{'limit':3,'after':" + bo.does("friends.list", "{'limit':3}").get("next") + "}";
        assertThat(bo.lists("friends.list", second, "outgoing", "id")).isEqualTo(all.subList(3, MAX_REQUESTS));
        assertThat(bo.does("friends.list", second).get("next").asString()).isEmpty();
    }

    @Test
    void aRepeatGetsTheFirstReplyAndHasNoEffect() {
        Reply refused = al.send(7, 1, "friends.accept", bo.named());
        List<Reply> replies = Together.call(6, index -> bo.send(7, 1, "friends.request", al.named()));

        assertThat(replies).containsOnly(replies.get(0)).allMatch(Reply::hasResult);
        assertThat(al.send(7, 1, "friends.accept", bo.named())).isEqualTo(refused);
        assertThat(al.send(8, 1, "friends.accept", bo.named()).hasResult()).isTrue();
        bo.setOnline(false);
        al.hears("friends.presence", "online", "false");
        al.hears("friends.requested", "name", bo.name);
    }

    @Test
    void aRepeatOlderThanTheWindowIsRefusedButALateRequestIsNot() {
        for (int id = 2; id <= 258; id += 2) {
            al.send(7, id, "party.leave", "");
        }

        assertThat(al.send(7, 2, "friends.request", bo.named()).getError().getCode())
                .isEqualTo("request_expired");
        assertThat(al.does("friends.list")).isEqualTo(lists("", "", "", ""));
        assertThat(al.send(7, 99, "friends.request", bo.named()).hasResult()).isTrue();
    }

    @Test
    void oldRequestsAndRepliesAreForgotten() {
        Reply first = al.send(7, 1, "friends.request", bo.named());

        RIG.letPass("29 days");
        assertThat(al.send(7, 1, "friends.request", bo.named())).isNotEqualTo(first);
        assertThat(bo.lists("friends.list", "", "incoming", "name")).containsExactly(al.name);

        RIG.letPass("2 days");
        assertThat(bo.does("friends.list")).isEqualTo(lists("", "", "", ""));
    }

    @Test
    void aNewNameShowsInListsAndASessionWithTheOldOneDoesNotBringItBack() {
        befriend(al, bo);

        RIG.publish(ClusterEvent.newBuilder()
                .setCharacterRenamed(
                        CharacterRenamed.newBuilder().setCharacter(bo.id).setName("Renamed")));
        await().until(() -> al.lists("friends.list", "", "friends", "name"), List.of("Renamed")::equals);
        bo.does("friends.block", RIG.offline());

        assertThat(al.lists("friends.list", "", "friends", "name")).containsExactly("Renamed");
    }

    @Test
    void aDeletedCharacterLeavesEveryList() {
        List<Member> others = List.of(bo, RIG.online(), RIG.online(), RIG.online());
        befriend(al, bo);
        al.does("friends.request", others.get(1));
        others.get(2).does("friends.request", al);
        others.get(3).does("friends.block", al);

        al.delete();

        for (Member other : others) {
            other.hears("friends.removed", "name", al.name);
            assertThat(other.does("friends.list")).isEqualTo(lists("", "", "", ""));
        }
        assertThat(List.of(bo.tries("friends.request", al), al.tries("friends.request", bo)))
                .containsOnly("unknown_name");
    }

    @Test
    void withoutLoginAskingFailsRetryablyAndListingWorks() {
        RIG.linkToLogin.cut();
        try {
            Reply.Error error = al.send("friends.request", bo.named()).getError();
            assertThat(error.getCode()).isEqualTo("unavailable");
            assertThat(error.getRetryable()).isTrue();
            assertThat(al.does("friends.list")).isEqualTo(lists("", "", "", ""));
        } finally {
            RIG.linkToLogin.restore();
        }
        await().until(() -> al.tries("friends.request", bo), "ok"::equals);
    }

    static void befriend(Member one, Member other) {
        other.does("friends.request", one);
        one.does("friends.accept", other);
    }

    private static String entry(Member member, boolean online, String map) {
        return member.named("'id':'%d','online':%b,'map':'%s'".formatted(member.id, online, map));
    }

    private static JsonNode lists(String friends, String incoming, String outgoing, String blocked) {
        return json("{'friends':[%s],'incoming':[%s],'outgoing':[%s],'blocked':[%s],'next':''}"
                .formatted(friends, incoming, outgoing, blocked));
    }
}
