package dev.tessera.tests.social;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.protocol.Amounts;
import dev.tessera.protocol.Periods;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.Deed;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SocialBoardsTest {
    private static final SocialRig RIG = SocialRig.shared();

    private final Member al = RIG.offline();
    private final Member bo = RIG.offline();
    private final Member cy = RIG.offline();

    @BeforeEach
    void startAfresh() {
        RIG.relay();
        RIG.database().sql("DELETE FROM board_periods").update();
        // Social learns their names from a request, since no zone has them here.
        SocialFriendsTest.befriend(al, bo);
        cy.does("friends.request", al);
    }

    @Test
    void aBoardKeepsTheHighestOrTheLowestAndTheEarlierOfEqualScoresLeads() {
        for (String board : List.of("best", "race")) {
            score(cy, board, 7, 0);
            score(al, board, 3, 0);
            score(al, board, 9, 0);
            score(al, board, 5, 0);
            score(bo, board, 7, 0);
        }
        RIG.relay();

        assertThat(ranking(al, "top", "'best'"))
                .containsExactly("1 " + al.name + " 9", "2 " + cy.name + " 7", "3 " + bo.name + " 7");
        assertThat(ranking(al, "top", "'race','limit':1")).containsExactly("1 " + al.name + " 3");
        assertThat(ranking(al, "top", "'best','limit':2,'after':'2'")).containsExactly("3 " + bo.name + " 7");
        assertThat(ranking(bo, "around", "'best','limit':3"))
                .containsExactly("2 " + cy.name + " 7", "3 " + bo.name + " 7");
        assertThat(ranking(bo, "friends", "'best'")).containsExactly("1 " + al.name + " 9", "2 " + bo.name + " 7");
        assertThat(ranking(RIG.offline(), "around", "'best'")).isEmpty();
        assertThat(al.tries("leaderboard.top", "{'board':'none'}")).isEqualTo("unknown_board");

        cy.delete();
        assertThat(ranking(bo, "around", "'best','limit':1")).containsExactly("2 " + bo.name + " 7");
    }

    @Test
    void aSumCountsEachScoreOnceAndAResetTellsTheGameThePlaces() {
        long thisWeek = Periods.endOf(SocialRig.WEEKLY, System.currentTimeMillis());
        long lastWeek = Periods.startOf(SocialRig.WEEKLY, System.currentTimeMillis());
        long weekBefore = Periods.startOf(SocialRig.WEEKLY, lastWeek - 1);
        score(cy, "kills", 4, weekBefore);
        score(al, "kills", 2, lastWeek);
        score(al, "kills", 3, lastWeek);
        score(bo, "kills", Amounts.MAX, thisWeek);
        score(bo, "kills", 1, thisWeek);
        RIG.relay();

        RIG.letPass("0 seconds");
        RIG.letPass("0 seconds");

        assertThat(ranking(al, "top", "'kills'")).containsExactly("1 " + bo.name + " " + Amounts.MAX);
        assertThat(ranking(al, "top", "'kills','previous':true")).containsExactly("1 " + al.name + " 5");
        assertThat(al.lists("leaderboard.list", "", "items", "resetsAt"))
                .containsExactly("0", Long.toString(thisWeek), "0");
        await().untilAsserted(() -> assertThat(cy.messages("social.placed"))
                .containsExactly("{\"board\":\"kills\",\"rank\":1,\"score\":4}"));
        assertThat(bo.messages("social.placed")).isEmpty();
    }

    static void score(Member player, String board, long points, long periodEnd) {
        RIG.commit(Commit.newBuilder()
                .addDeeds(Deed.newBuilder()
                        .setScore(Deed.Score.newBuilder()
                                .setCharacter(player.id)
                                .setBoard(board)
                                .setPoints(points)
                                .setKeeps(SocialRig.CATALOGUE
                                        .getBoardsOrThrow(board)
                                        .getKeeps())
                                .setPeriodEnd(periodEnd))));
        // Equal scores are ordered by the millisecond.
        long after = System.currentTimeMillis();
        await().until(() -> System.currentTimeMillis() > after);
    }

    private static List<String> ranking(Member asker, String view, String board) {
        return asker.does("leaderboard." + view, "{'board':" + board + "}")
                .get("items")
                .valueStream()
                .map(entry -> entry.get("rank") + " " + entry.get("name").asString() + " " + entry.get("score"))
                .toList();
    }
}
