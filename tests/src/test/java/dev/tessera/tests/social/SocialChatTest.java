package dev.tessera.tests.social;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tessera.protocol.social.Approval;
import dev.tessera.protocol.social.MuteOrder;
import dev.tessera.protocol.social.Report;
import dev.tessera.protocol.social.ReportQuery;
import dev.tessera.protocol.social.Resolution;
import dev.tessera.tests.login.Together;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SocialChatTest {
    private static final SocialRig RIG = SocialRig.shared();

    private final Member al = RIG.online();
    private final Member bo = RIG.online();
    private final Member cy = RIG.online();

    @Test
    void eachChannelReachesItsOwnHearersWhoFindItInTheirHistory() {
        SocialPartyTest.join(al, bo);
        SocialGuildTest.found(al, cy);
        al.send(
                "chat.say",
                "{'text':'nearby'}",
                Approval.newBuilder().addAudience(bo.id).build());
        al.does("chat.whisper", cy.named("'text':'whisper'"));
        al.does("chat.party", "{'text':'party'}");
        al.does("chat.guild", "{'text':'guild'}");
        bo.does("chat.realm", "{'text':'" + bo.name + "'}");

        await().untilAsserted(() -> {
            assertThat(bo.heard("chat.message", "text"))
                    .containsOnlyOnce("nearby", "party")
                    .doesNotContain("whisper", "guild", bo.name);
            assertThat(cy.heard("chat.message", "text"))
                    .containsOnlyOnce("whisper", "guild", bo.name)
                    .doesNotContain("nearby", "party");
        });
        assertThat(history(bo, "'nearby'")).containsExactly("nearby");
        assertThat(history(bo, "'party'")).containsExactly("party");
        assertThat(history(cy, "'guild'")).containsExactly("guild");
        assertThat(history(cy, "'realm'")).startsWith(bo.name);
        assertThat(List.of(history(al, "'whisper'"), history(cy, "'whisper','name':'" + al.name + "'")))
                .containsOnly(List.of("whisper"));
        assertThat(List.of(
                        history(bo, "'whisper'"),
                        history(cy, "'nearby'"),
                        history(al, "'whisper','name':'" + bo.name + "'")))
                .containsOnly(List.of());
        assertThat(List.of(cy.tries("chat.party", "{'text':'x'}"), bo.tries("chat.history", "{'channel':'guild'}")))
                .containsExactly("no_party", "no_guild");

        SocialPartyTest.join(al, cy);
        assertThat(history(cy, "'party'")).as("from before joining").isEmpty();
    }

    @Test
    void textInAnyScriptArrivesAsTypedAndTheHistoryIsPaged() {
        List<String> texts = List.of(
                "  你好，世界 ", "مرحبا \u202Eabc", "👩\u200D👩\u200D👧 e\u0301 ｆ", "<b>;--\\\\ %s", "😀".repeat(500));
        texts.forEach(text -> al.does("chat.whisper", bo.named("'text':'" + text + "'")));

        List<String> read = new ArrayList<>();
        String next = "";
        do {
            JsonNode page = bo.does("chat.history", "{'channel':'whisper','limit':2,'after':'" + next + "'}");
            page.get("items")
                    .forEach(message ->
                            read.add(0, message.get("text").asString().replace("\\", "\\\\")));
            next = page.get("next").asString();
        } while (!next.isEmpty());

        assertThat(read).isEqualTo(texts);
        RIG.letPass("4 days");
        assertThat(history(bo, "'whisper'")).isEmpty();
    }

    @Test
    void badTextAndFloodsAreRefused() {
        for (String text : List.of("", " \\u200b", "a\\nb", "a\\u0000", "\\ud83d", "x".repeat(501))) {
            assertThat(al.tries("chat.whisper", bo.named("'text':'" + text + "'")))
                    .as(text)
                    .isIn("bad_text", "bad_arguments");
        }
        assertThat(al.tries("chat.whisper", RIG.offline().named("'text':'x'"))).isEqualTo("offline");

        assertThat(Together.call(8, index -> al.tries("chat.say", "{'text':'x'}")))
                .filteredOn("rate_limited"::equals)
                .hasSize(3);
        assertThat(List.of(bo.tries("chat.realm", "{'text':'x'}"), bo.tries("chat.realm", "{'text':'x'}")))
                .containsExactly("ok", "rate_limited");
        RIG.letPass("1 hour");
        assertThat(List.of(al.tries("chat.say", "{'text':'x'}"), al.tries("chat.say", "{'text':'x'}")))
                .containsExactly("ok", "rate_limited");
    }

    @Test
    void aMutedPlayerIsToldWhyAndCannotWriteUntilItEnds() {
        MuteOrder.Builder order =
                MuteOrder.newBuilder().setSubject(al.subject()).setReason("spam");
        RIG.admin().mute(order.setUntil(System.currentTimeMillis() + 3_600_000).build());

        assertThat(al.send("chat.say", "{'text':'x'}").getError().getDetail()).endsWith("spam");
        assertThat(al.tries("mail.send", bo.named("'subject':'x'"))).isEqualTo("muted");

        RIG.admin().mute(order.setUntil(0).build());
        al.does("chat.say", "{'text':'x'}");
        al.hears("notice", "key", "tessera.muted", "tessera.unmuted");
    }

    @Test
    void aBlockedPlayerIsNotHeard() {
        bo.does("friends.block", al);

        al.send(
                "chat.say",
                "{'text':'near'}",
                Approval.newBuilder().addAudience(bo.id).addAudience(cy.id).build());
        al.does("chat.realm", "{'text':'" + al.name + "'}");

        await().untilAsserted(() -> assertThat(cy.heard("chat.message", "text")).contains("near", al.name));
        assertThat(bo.heard("chat.message", "from")).doesNotContain(al.name);
        assertThat(history(bo, "'realm'")).doesNotContain(al.name);
    }

    @Test
    void aReportKeepsWhatWasTypedBeyondTheHistoryAndNothingThatTheReporterCouldNotRead() {
        assertThat(bo.tries("chat.report", al.named("'reason':'rude'"))).isEqualTo("nothing_to_report");
        assertThat(al.does("chat.whisper", bo.named("'text':'DARN you'"))
                        .get("text")
                        .asString())
                .isEqualTo("**** you");
        al.does("chat.whisper", cy.named("'text':'a secret'"));
        bo.does("chat.whisper", al.named("'text':'stop'"));
        bo.does("friends.block", al);

        long id = bo.does("chat.report", al.named("'reason':'rude'")).get("id").asLong();
        RIG.letPass("4 days");

        ReportQuery.Builder about =
                ReportQuery.newBuilder().addRealms(SocialRig.REALM).setAccused(al.id);
        Report report = RIG.admin().listReports(about.build()).getReports(0);
        assertThat(report.getReporter()).isEqualTo(bo.subject());
        assertThat(report.getMessagesList())
                .extracting(Report.Said::getFrom, Report.Said::getText)
                .containsExactly(tuple(al.name, "DARN you"), tuple(bo.name, "stop"));

        RIG.admin()
                .resolveReport(Resolution.newBuilder()
                        .setReport(id)
                        .setBy("admin")
                        .setText("warned")
                        .build());
        assertThat(RIG.admin().listReports(about.build()).getReportsList()).isEmpty();
        assertThat(RIG.admin()
                        .listReports(about.setResolved(true).build())
                        .getReports(0)
                        .getResolution())
                .isEqualTo("warned");
    }

    private static List<String> history(Member reader, String channel) {
        return reader.lists("chat.history", "{'channel':" + channel + "}", "items", "text");
    }
}
