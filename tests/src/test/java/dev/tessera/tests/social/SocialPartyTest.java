package dev.tessera.tests.social;

import static dev.tessera.tests.harness.Patience.await;
import static dev.tessera.tests.social.Member.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.tests.login.Together;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SocialPartyTest {
    private static final SocialRig RIG = SocialRig.shared();

    private final Member al = RIG.online();
    private final Member bo = RIG.online();
    private final Member cy = RIG.online();

    @Test
    void onlyTheLeaderInvitesKicksAndPromotesAndAPartyOfOneEnds() {
        join(al, bo);
        assertThat(json(al.record("social.inParty")).get("members"))
                .isEqualTo(json("['" + al.id + "','" + bo.id + "']"));
        assertThat(List.of(bo.tries("party.invite", cy), bo.tries("party.kick", al), bo.tries("party.promote", al)))
                .containsOnly("not_leader");
        assertThat(List.of(
                        al.tries("party.kick", cy),
                        cy.tries("party.accept", al),
                        cy.tries("party.invite", al),
                        cy.tries("party.leave", ""),
                        al.tries("party.invite", RIG.offline())))
                .containsExactly("not_member", "not_invited", "already_in_party", "no_party", "offline");

        al.does("party.promote", bo);
        join(bo, cy);
        bo.does("party.kick", al);
        assertThat(members(cy)).containsExactly(bo.name, cy.name);
        cy.does("party.leave");

        assertThat(members(bo)).isEmpty();
        al.hears("party.changed", "leader", al.name, bo.name, bo.name, "");
        await().untilAsserted(() -> assertThat(bo.messages("social.inParty"))
                .last()
                .isEqualTo("{\"id\":\"0\",\"leader\":\"0\",\"members\":[]}"));
    }

    @Test
    void anInvitationCanBeDeclinedAndRunsOut() {
        al.does("party.invite", bo);
        al.does("party.invite", cy);
        assertThat(bo.lists("party.get", "", "invitations", "name")).containsExactly(al.name);

        bo.does("party.decline", al);
        RIG.letPass("3 minutes");

        al.hears("party.declined", "name", bo.name);
        assertThat(List.of(bo.tries("party.accept", al), cy.tries("party.accept", al)))
                .containsOnly("not_invited");
    }

    @Test
    void nobodyWhoIsOfflineBecomesALeader() {
        al.does("party.invite", bo);
        al.setOnline(false);

        assertThat(bo.tries("party.accept", al)).isEqualTo("offline");
    }

    @Test
    void manyWhoAcceptAtOnceDoNotPassTheCap() {
        List<Member> invited = List.of(bo, cy, RIG.online(), RIG.online(), RIG.online());
        invited.forEach(member -> al.does("party.invite", member));

        List<String> outcomes =
                Together.call(invited.size(), index -> invited.get(index).tries("party.accept", al));

        assertThat(outcomes).containsExactlyInAnyOrder("ok", "ok", "party_full", "party_full", "party_full");
        assertThat(members(al)).hasSize(SocialRig.MAX_GROUP);
    }

    @Test
    void twoWhoAcceptEachOtherAtOnceFormOneParty() {
        al.does("party.invite", bo);
        bo.does("party.invite", al);

        assertThat(Together.call(2, index -> index == 0 ? al.tries("party.accept", bo) : bo.tries("party.accept", al)))
                .containsExactlyInAnyOrder("ok", "already_in_party");
        assertThat(members(al)).hasSize(2).isEqualTo(members(bo));
    }

    @ParameterizedTest
    @ValueSource(strings = {"leaves", "is banned", "is deleted", "stays away"})
    void whenTheLeaderGoesSomeoneWhoIsOnlineLeads(String how) {
        join(al, bo);
        join(al, cy);
        bo.setOnline(false);

        switch (how) {
            case "leaves" -> al.does("party.leave");
            case "is banned" -> al.ban();
            case "is deleted" -> al.delete();
            default -> al.setOnline(false);
        }

        assertThat(cy.does("party.get").get("leader").asString()).isEqualTo(cy.name);
        bo.setOnline(true);
        RIG.letPass("6 minutes");
        assertThat(members(cy)).containsExactly(bo.name, cy.name);
    }

    static void join(Member leader, Member member) {
        leader.does("party.invite", member);
        member.does("party.accept", leader);
    }

    private static List<String> members(Member member) {
        return member.lists("party.get", "", "members", "name");
    }
}
