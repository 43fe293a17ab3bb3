package dev.tessera.tests.social;

import static dev.tessera.tests.harness.Patience.await;
import static dev.tessera.tests.harness.TestPlayer.uniqueName;
import static dev.tessera.tests.social.Member.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.protocol.events.CharacterRestored;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.goods.Slot;
import dev.tessera.protocol.play.Reply;
import dev.tessera.protocol.social.Approval;
import dev.tessera.protocol.state.GameMessage;
import dev.tessera.tests.login.Together;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class SocialGuildTest {
    private static final SocialRig RIG = SocialRig.shared();

    private final Member al = RIG.offline();
    private final Member bo = RIG.offline();
    private final Member cy = RIG.offline();

    @Test
    void aNameIsTakenOnceWhateverItsCaseAndIsFoundByAnyPart() {
        String name = "Die Gilde " + uniqueName();
        List<Member> founders = List.of(al, bo, cy);
        List<String> names = List.of(name, name.toUpperCase(Locale.ROOT), name.replace('D', 'Ｄ'));

        assertThat(Together.call(
                        3, index -> founders.get(index).tries("guild.create", "{'guild':'" + names.get(index) + "'}")))
                .containsExactlyInAnyOrder("ok", "name_taken", "name_taken");
        assertThat(al.lists("guild.list", "{'search':'" + name.substring(6) + "'}", "items", "members"))
                .containsExactly("1");
        assertThat(al.does("guild.list", "{'search':'%'}").get("items")).isEmpty();
        for (String bad : List.of("", "x", "two  spaces", " edge", "<b>", "x".repeat(25), "darn it", "a\\u0000")) {
            assertThat(al.tries("guild.create", "{'guild':'" + bad + "'}"))
                    .as(bad)
                    .isEqualTo("bad_name");
        }
        assertThat(RIG.offline().tries("guild.apply", "{'guild':'\\u0000'}")).isEqualTo("unknown_guild");
    }

    @Test
    void playersJoinByInvitationOrByApplication() {
        String guild = found(al);
        assertThat(List.of(bo.tries("guild.accept", guild), al.tries("guild.admit", bo)))
                .containsExactly("not_invited", "not_applied");
        al.does("guild.invite", bo);
        assertThat(bo.lists("guild.get", "", "invitations", "from")).containsExactly(al.name);
        bo.does("guild.decline", guild);
        assertThat(bo.tries("guild.accept", guild)).isEqualTo("not_invited");

        bo.does("guild.apply", guild.replace("}", ",'text':'请收下我'}"));
        cy.does("guild.apply", guild);
        assertThat(al.lists("guild.applications", "", "items", "text")).containsExactly("请收下我", "");
        al.does("guild.admit", bo);
        al.does("guild.reject", cy);

        assertThat(ranks(bo)).containsExactly("Leader", "Member");
        assertThat(List.of(bo.tries("guild.apply", guild), al.tries("guild.invite", bo)))
                .containsOnly("already_in_guild");
        al.hears("guild.applied", "name", bo.name, cy.name);
        cy.hears("guild.rejected", "guild", json(guild).get("guild").asString());
        await().until(() -> bo.record("social.inGuild").contains("\"rank\":\"Member\""));
    }

    @Test
    void anApplicantCannotReachARecruiterWhoBlockedItNorAskWithoutEnd() {
        String guild = found(al, bo);
        al.does("guild.assign", bo.named("'rank':'Officer'"));
        al.does("friends.block", cy);

        assertThat(Stream.generate(() -> cy.tries("guild.apply", guild))
                        .limit(21)
                        .toList())
                .containsOnlyOnce("rate_limited");

        await().until(() -> bo.heard("guild.applied", "name").size() == 20);
        assertThat(al.heard("guild.applied", "name")).isEmpty();
        assertThat(cy.does("guild.get").get("appliedTo"))
                .containsExactly(json(guild).get("guild"));
        assertThat(Stream.of(al, bo).map(reader -> reader.lists("guild.applications", "", "items", "name")))
                .containsExactly(List.of(), List.of(cy.name));
    }

    @Test
    void ranksDecideWhoMayDoWhatAndToWhom() {
        found(al, bo, cy);
        Map.of(
                        "guild.kick",
                        cy.named(),
                        "guild.invite",
                        cy.named(),
                        "guild.motd",
                        "{'text':'x'}",
                        "guild.withdraw",
                        "{}",
                        "guild.applications",
                        "",
                        "guild.assign",
                        cy.named("'rank':'Member'"),
                        "guild.disband",
                        "",
                        "guild.promote",
                        cy.named())
                .forEach((request, arguments) ->
                        assertThat(bo.tries(request, arguments)).as(request).isEqualTo("not_allowed"));

        al.does("guild.assign", bo.named("'rank':'Officer'"));
        bo.does("guild.motd", "{'text':'Raid\\ntonight'}");
        assertThat(List.of(
                        bo.tries("guild.kick", al),
                        bo.tries("guild.assign", cy.named("'rank':'Officer'")),
                        al.tries("guild.assign", bo.named("'rank':'Leader'"))))
                .containsOnly("not_allowed");
        for (String bad : List.of(
                "[]",
                "[null,null]",
                "[{'name':'A','permissions':[]},{'name':'a','permissions':[]}]",
                "[{'name':'A','permissions':[]},{'name':'B','permissions':['fly']}]")) {
            assertThat(al.tries("guild.ranks", "{'ranks':" + bad + "}")).as(bad).isEqualTo("bad_ranks");
        }

        al.does(
                "guild.ranks",
                "{'ranks':[{'name':'王','permissions':[]},{'name':'Elder','permissions':[]},{'name':'Officer','permissions':['kick']},{'name':'Novice','permissions':[]}]}");

        assertThat(ranks(cy)).containsExactly("王", "Officer", "Novice");
        assertThat(al.does("guild.get").get("permissions")).hasSize(6);
        assertThat(cy.does("guild.get").get("motd").asString()).isEqualTo("Raid\ntonight");
        bo.does("guild.kick", cy);
        cy.hears("guild.changed", "change", "joined", "rank", "motd", "ranks", "kicked");
        assertThat(cy.tries("guild.members", "")).isEqualTo("no_guild");
    }

    @Test
    void manyWhoAcceptAtOnceDoNotPassTheCap() {
        String guild = found(al, bo);
        List<Member> invited = List.of(cy, RIG.offline(), RIG.offline(), RIG.offline());
        invited.forEach(member -> al.does("guild.invite", member));

        assertThat(Together.call(invited.size(), index -> invited.get(index).tries("guild.accept", guild)))
                .containsExactlyInAnyOrder("ok", "guild_full", "guild_full", "guild_full");
        assertThat(ranks(al)).hasSize(SocialRig.MAX_GROUP);
    }

    @ParameterizedTest
    @ValueSource(strings = {"leaves", "is banned", "is deleted", "hands over"})
    void whenTheLeaderGoesTheHighestRankLeads(String how) {
        found(al, bo, cy);
        al.does("guild.assign", cy.named("'rank':'Officer'"));

        switch (how) {
            case "leaves" -> al.does("guild.leave");
            case "is banned" -> al.ban();
            case "is deleted" -> al.delete();
            default -> al.does("guild.promote", cy);
        }

        assertThat(bo.does("guild.get").get("leader").asString()).isEqualTo(cy.name);
        assertThat(ranks(bo)).containsOnlyOnce("Leader");
    }

    @Test
    void theBankKeepsGoodsWholeAndLogsEachMove() {
        found(al, bo);
        long sword = bo.given("gold", 10).given("potion", 2).givenSword(item -> item.withData("{\"damage\":9}"));
        bo.does("guild.deposit", "{'currencies':{'gold':7},'items':{'potion':2},'uniques':['" + sword + "']}");
        assertThat(bo.given("gem", 1).tries("guild.deposit", "{'currencies':{'gem':1}}"))
                .isEqualTo("bank_full");
        assertThat(List.of(
                        al.tries("guild.disband", ""),
                        al.tries("guild.withdraw", "{}"),
                        al.tries("guild.withdraw", "{'currencies':{'gold':8}}")))
                .containsExactly("bank_not_empty", "bad_goods", "not_enough");
        assertThat(bo.does("guild.bank").at("/goods/uniques/0/data/damage").asInt())
                .isEqualTo(9);

        assertThat(Together.call(
                        4,
                        index -> al.tries("guild.withdraw", "{'currencies':{'gold':4},'uniques':['" + sword + "']}")))
                .containsOnlyOnce("ok");
        RIG.relay();

        assertThat(al.holds()).isEqualTo(Map.of("gold", 4L, "sword#" + sword, 1L));
        assertThat(al.record("#" + sword)).contains("\"damage\":9");
        assertThat(bo.does("guild.bank").get("goods"))
                .isEqualTo(json("{'currencies':{'gold':3},'items':{'potion':2},'uniques':[]}"));
        assertThat(bo.lists("guild.log", "", "items", "action")).containsExactly("withdraw", "deposit");
        assertThat(bo.lists("guild.log", "{'limit':1}", "items", "name")).containsExactly(al.name);
    }

    @Test
    void aDepositThatACrashCutShortIsLoggedOnce() {
        found(al);
        al.given("gold", 5)
                .sendAndCrash(7, "guild.deposit", "{'currencies':{'gold':5}}", Approval.getDefaultInstance());

        RIG.relay();

        assertThat(al.send(7, 1, "guild.deposit", "{'currencies':{'gold':5}}").hasResult())
                .isTrue();
        assertThat(al.lists("guild.log", "", "items", "action")).containsExactly("deposit");
        assertThat(al.does("guild.bank").at("/goods/currencies/gold").asInt()).isEqualTo(5);
    }

    @Test
    void theBankOfADeletedLastMemberGoesToItsMail() {
        String guild = found(al);
        al.given("gold", 5).does("guild.deposit", "{'currencies':{'gold':5}}");
        assertThat(al.tries("guild.leave", "")).isEqualTo("bank_not_empty");

        al.delete();
        RIG.letPass("0 seconds");
        RIG.relay();
        RIG.publish(ClusterEvent.newBuilder()
                .setCharacterRestored(CharacterRestored.newBuilder().setCharacter(al.id)));

        assertThat(bo.tries("guild.create", guild)).isEqualTo("ok");
        JsonNode letter = al.does("mail.list").at("/items/0");
        assertThat(letter.get("key").asString()).isEqualTo("tessera.guild_bank");
        await().until(() -> al.tries("mail.claim", "{'id':" + letter.get("id") + "}"), "ok"::equals);
        assertThat(al.holds()).isEqualTo(Map.of("gold", 5L));
    }

    @Test
    void aFeeIsTakenAndTheGameToldOnlyIfTheGuildIsFounded() {
        String taken = found(bo);
        String free = "{'guild':'" + uniqueName() + "'}";
        Approval veto = Approval.newBuilder()
                .setVeto(Reply.Error.newBuilder().setCode("too_young"))
                .build();

        assertThat(al.given("gold", 9)
                        .send("guild.create", free, fee(al))
                        .getError()
                        .getCode())
                .isEqualTo("not_enough");
        assertThat(al.given("gold", 11)
                        .send("guild.create", taken, fee(al))
                        .getError()
                        .getCode())
                .isEqualTo("name_taken");
        assertThat(al.send("guild.create", free, veto).getError().getCode()).isEqualTo("too_young");
        Reply founded = al.send(7, 1, "guild.create", free, fee(al));
        RIG.relay();

        assertThat(founded.hasResult()).isTrue();
        assertThat(al.send(7, 1, "guild.create", free, veto))
                .as("a repeat that the game now refuses")
                .isEqualTo(founded);
        assertThat(al.holds()).isEqualTo(Map.of("gold", 10L));
        await().until(() -> !al.record("social.inGuild").isEmpty());
        assertThat(al.messages("social.foundGuild")).hasSize(1);
        assertThat(al.does("mail.list").get("items")).isEmpty();
    }

    @Test
    void aFeeThatACrashLeftWithoutItsGuildComesBackOnce() {
        String guild = "{'guild':'" + uniqueName() + "'}";
        al.given("gold", 10).sendAndCrash(7, "guild.create", guild, fee(al));
        assertThat(al.holds()).isEmpty();

        RIG.relay();
        RIG.letPass("60 days");
        RIG.letPass("60 days");

        assertThat(al.does("guild.get").get("id").asString()).isEmpty();
        assertThat(al.lists("mail.list", "", "items", "key")).containsExactly("tessera.refund");
        al.does("mail.claim", "{'id':" + al.does("mail.list").at("/items/0/id") + "}");
        assertThat(al.holds()).isEqualTo(Map.of("gold", 10L));
        assertThat(al.messages("social.foundGuild")).isEmpty();
    }

    /** Returns the arguments that name the guild. */
    static String found(Member leader, Member... others) {
        String guild = "{'guild':'" + uniqueName() + "'}";
        leader.does("guild.create", guild);
        for (Member other : others) {
            leader.does("guild.invite", other);
            other.does("guild.accept", guild);
        }
        return guild;
    }

    private static Approval fee(Member payer) {
        return Approval.newBuilder()
                .addFee(Slot.inBag("gold").leg(payer.id, -10))
                .setFeeReason("guild-fee")
                .setReaction(GameMessage.newBuilder().setType("social.foundGuild"))
                .build();
    }

    private static List<String> ranks(Member member) {
        return member.lists("guild.members", "", "items", "rank");
    }
}
