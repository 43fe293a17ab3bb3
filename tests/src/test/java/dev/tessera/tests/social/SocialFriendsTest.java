package dev.tessera.tests.social;

import static dev.tessera.tests.events.TestBus.eventually;
import static dev.tessera.tests.social.SocialRig.MAX_FRIENDS;
import static dev.tessera.tests.social.SocialRig.MAX_REQUESTS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.protocol.play.Reply;
import dev.tessera.tests.login.Together;
import dev.tessera.tests.social.SocialRig.Member;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

class SocialFriendsTest {
    private static final String NOBODY = lists("", "", "");

    @AutoClose
    private static final SocialRig RIG = new SocialRig();

    private final Member al = RIG.online();
    private final Member bo = RIG.online();

    @Test
    void aRequestThatIsAcceptedMakesFriends() {
        assertThat(al.outcome("friends.request", bo.json().toLowerCase(Locale.ROOT)))
                .isEqualTo(bo.json("status", "requested"));
        hears(bo, "friends.requested " + al.json());
        assertThat(al.lists()).isEqualTo(lists("", "", bo.json("online", true)));
        assertThat(bo.lists()).isEqualTo(lists("", al.json("online", true), ""));

        assertThat(bo.accepts(al)).isEqualTo(al.json("status", "friends"));

        hears(al, "friends.accepted " + bo.json());
        assertThat(al.lists()).isEqualTo(lists(bo.json("online", true), "", ""));
        assertThat(bo.lists()).isEqualTo(lists(al.json("online", true), "", ""));
    }

    @Test
    void someoneOfflineIsToldWheneverTheyComeOnline() {
        Member cy = RIG.offline();
        al.asks(cy);
        assertThat(al.lists()).isEqualTo(lists("", "", cy.json("online", false)));
        assertThat(cy.lists()).isEqualTo(lists("", al.json("online", true), ""));
        assertThat(cy.heard()).isEmpty();

        cy.setOnline(true);
        hears(cy, "friends.requested " + al.json());
        cy.setOnline(false);
        cy.setOnline(true);
        hears(cy, "friends.requested " + al.json(), "friends.requested " + al.json());
    }

    @Test
    void friendsHearOfComingAndGoing() {
        bo.asks(al);
        al.accepts(bo);

        bo.setOnline(false);
        bo.setOnline(true);

        hears(
                al,
                "friends.requested " + bo.json(),
                "friends.presence " + bo.json("online", false),
                "friends.presence " + bo.json("online", true));
    }

    @RepeatedTest(5)
    void twoWhoAskEachOtherAtOnceMakeOneFriendship() {
        List<String> outcomes = Together.call(2, index -> index == 0 ? al.asks(bo) : bo.asks(al));

        assertThat(outcomes)
                .filteredOn(outcome -> outcome.contains("\"friends\""))
                .hasSize(1);
        assertThat(al.lists()).isEqualTo(lists(bo.json("online", true), "", ""));
        assertThat(bo.lists()).isEqualTo(lists(al.json("online", true), "", ""));
        eventually().untilAsserted(() -> {
            assertThat(al.heard()).containsOnlyOnce("friends.accepted " + bo.json());
            assertThat(bo.heard()).containsOnlyOnce("friends.accepted " + al.json());
        });
    }

    @Test
    void whatMakesNoSenseIsRefusedByName() {
        Reply.Error unknown =
                al.send("friends.request", "{\"name\":\"Nobody\"}").getError();
        assertThat(unknown.getCode()).isEqualTo("unknown_name");
        assertThat(unknown.getDetail()).contains("Nobody");
        assertThat(al.outcome("friends.request", "{\"name\":\"\\u0000" + "x".repeat(9000) + "\"}"))
                .isEqualTo("unknown_name");
        assertThat(al.asks(al)).isEqualTo("own_name");
        assertThat(al.accepts(bo)).isEqualTo("not_requested");
        assertThat(al.outcome("friends.hug", "{}")).isEqualTo("unknown_request");
        for (String arguments : List.of("", "{", "null", "[]", "{\"name\":null}", "{\"name\":{}}", "{\"name\":7}")) {
            assertThat(al.outcome("friends.request", arguments)).as(arguments).isEqualTo("bad_arguments");
        }
        assertThat(al.lists()).isEqualTo(NOBODY);

        al.asks(bo);
        assertThat(al.asks(bo)).isEqualTo("already_requested");
        assertThat(al.accepts(bo)).isEqualTo("not_requested");
        bo.accepts(al);
        assertThat(List.of(al.asks(bo), bo.asks(al), bo.accepts(al))).containsOnly("already_friends");
    }

    @Test
    void theLimitsHoldInARace() {
        List<Member> crowd =
                Stream.generate(RIG::offline).limit(MAX_REQUESTS + 2).toList();

        assertThat(Together.call(crowd.size(), index -> crowd.get(index).asks(al)))
                .filteredOn("too_many_friend_requests"::equals)
                .hasSize(2);
        assertThat(Together.call(crowd.size(), index -> bo.asks(crowd.get(index))))
                .filteredOn("too_many_friend_requests"::equals)
                .hasSize(2);
        assertThat(Together.call(crowd.size(), index -> al.accepts(crowd.get(index))))
                .filteredOn("too_many_friends"::equals)
                .hasSize(MAX_REQUESTS - MAX_FRIENDS);
        assertThat(RIG.offline().asks(al)).isEqualTo("too_many_friends");
    }

    @Test
    void aRepeatGetsTheFirstReplyAndHasNoEffect() {
        Reply refused = al.send(7, 1, "friends.accept", bo.json());
        List<Reply> replies = Together.call(6, index -> bo.send(7, 1, "friends.request", al.json()));

        assertThat(replies).containsOnly(replies.get(0)).allMatch(Reply::hasResult);
        assertThat(al.send(7, 1, "friends.accept", bo.json())).isEqualTo(refused);
        assertThat(al.send(8, 1, "friends.accept", bo.json()).hasResult()).isTrue();
        bo.setOnline(false);
        hears(al, "friends.requested " + bo.json(), "friends.presence " + bo.json("online", false));
    }

    @Test
    void aRepeatOlderThanTheWindowIsRefusedButALateRequestIsNot() {
        for (int id = 2; id <= 258; id += 2) {
            al.send(7, id, "friends.list", "");
        }

        assertThat(al.send(7, 2, "friends.request", bo.json()).getError().getCode())
                .isEqualTo("request_expired");
        assertThat(al.lists()).isEqualTo(NOBODY);
        assertThat(al.send(7, 99, "friends.request", bo.json()).hasResult()).isTrue();
    }

    @Test
    void oldRequestsAndRepliesAreForgotten() {
        Reply first = al.send(7, 1, "friends.request", bo.json());

        RIG.letPass("29 days");
        assertThat(al.send(7, 1, "friends.request", bo.json())).isNotEqualTo(first);
        assertThat(bo.lists()).contains(al.name);

        RIG.letPass("2 days");
        assertThat(bo.lists()).isEqualTo(NOBODY);
    }

    @Test
    void aDeletedCharacterLeavesEveryList() {
        Member cy = RIG.online();
        Member di = RIG.online();
        al.asks(bo);
        bo.accepts(al);
        al.asks(cy);
        di.asks(al);

        al.delete();

        for (Member other : List.of(bo, cy, di)) {
            eventually().untilAsserted(() -> assertThat(other.heard()).endsWith("friends.removed " + al.json()));
            assertThat(other.lists()).isEqualTo(NOBODY);
        }
        assertThat(bo.asks(al)).isEqualTo("unknown_name");
        assertThat(al.asks(bo)).isEqualTo("unknown_name");
    }

    @Test
    void withoutLoginAskingFailsRetryablyAndListingWorks() {
        RIG.linkToLogin.cut();
        try {
            Reply.Error error = al.send("friends.request", bo.json()).getError();
            assertThat(error.getCode()).isEqualTo("unavailable");
            assertThat(error.getRetryable()).isTrue();
            assertThat(al.lists()).isEqualTo(NOBODY);
        } finally {
            RIG.linkToLogin.restore();
        }
        eventually().until(() -> al.asks(bo), bo.json("status", "requested")::equals);
    }

    private static void hears(Member member, String... events) {
        eventually().untilAsserted(() -> assertThat(member.heard()).containsExactly(events));
    }

    private static String lists(String friends, String incoming, String outgoing) {
        return "{\"friends\":[" + friends + "],\"incoming\":[" + incoming + "],\"outgoing\":[" + outgoing + "]}";
    }
}
