package dev.tessera.tests.social;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SocialInTheWorldTest {
    private final URI url = TestCluster.shared().url();

    @Test
    void aFriendshipRunsFromARequestToSomeoneAwayUntilTheirDeletion() {
        try (TestPlayer al = TestPlayer.enter(url);
                TestPlayer cy = TestPlayer.enter(url);
                TestPlayer bo = TestPlayer.enter(url)) {
            cy.request("friends.request", Map.of("name", bo.name()));
            bo.awaitEvent("friends.requested");
            bo.request("friends.accept", Map.of("name", cy.name()));
            bo.player().close();
            cy.awaitEvent("friends.presence", data -> !data.get("online").booleanValue());

            al.request("friends.request", Map.of("name", bo.name()));
            try (TestPlayer back = bo.enterAgain(url)) {
                assertThat(back.awaitEvent("friends.requested").get("name").stringValue())
                        .isEqualTo(al.name());
                cy.awaitEvent("friends.presence", data -> data.get("online").booleanValue());
                back.request("friends.accept", Map.of("name", al.name()));
                assertThat(al.awaitEvent("friends.accepted").get("name").stringValue())
                        .isEqualTo(bo.name());
                assertThat(al.request("friends.list").at("/friends/0/online").booleanValue())
                        .isTrue();

                back.account().deleteCharacter(back.character());

                await().until(() -> back.player().endedBy().isPresent());
                assertThat(back.player().endedBy().orElseThrow().code()).isEqualTo("character_deleted");
                al.awaitEvent("friends.removed");
                assertThat(al.request("friends.list").get("friends")).isEmpty();
            }
        }
    }

    @Test
    void aGuildCostsItsFeeShowsInTheWorldAndChatAndMailReachOthers() {
        GameMaster gm = GameMaster.of(TestCluster.shared().cluster());
        Map<String, String> guild = Map.of("guild", TestPlayer.uniqueName());
        try (TestPlayer al = TestPlayer.enter(url);
                TestPlayer bo = TestPlayer.enter(url)) {
            assertThatThrownBy(() -> al.request("guild.create", guild)).hasMessageContaining("not_enough");
            gm.grantGold(al.id(), 15);

            al.request("guild.create", guild);
            al.awaitSeeing(bo.id());
            al.request("chat.say", Map.of("text", "こんにちは " + al.name()));
            al.request("mail.send", Map.of("name", bo.name(), "subject", "A gift", "currencies", Map.of("gold", 5)));
            bo.request(
                    "mail.claim",
                    Map.of("id", bo.awaitEvent("mail.received").get("id").stringValue()));

            bo.awaitEvent(
                    "chat.message", message -> message.get("text").stringValue().equals("こんにちは " + al.name()));
            await().until(() -> List.of(al.gold(), bo.gold()), List.of(0L, 5L)::equals);
            await().until(
                            () -> bo.awaitSeeing(al.id())
                                    .get("social.inGuild")
                                    .orElseThrow()
                                    .get("name")
                                    .stringValue(),
                            guild.get("guild")::equals);
        }
    }

    @Test
    void aPartyEntersAnInstanceTogetherFromTwoMapsAndSeesEachOthersHealthAndPlace() {
        GameMaster gm = GameMaster.of(TestCluster.shared().cluster());
        try (TestPlayer al = TestPlayer.enter(url);
                TestPlayer bo = TestPlayer.enter(url)) {
            gm.post("/players/" + bo.id() + "/teleport", Map.of("map", "cavern"))
                    .is(200);
            al.request("party.invite", Map.of("name", bo.name()));
            bo.request("party.accept", Map.of("name", al.name()));
            JsonNode member = al.request("party.get").at("/members/1");
            assertThat(member.get("map").stringValue()).isEqualTo("cavern");
            assertThat(member.at("/records/health/max").intValue()).isEqualTo(100);
            bo.awaitMap("cavern");
            assertThat(member.get("x").doubleValue()).isCloseTo(bo.position().x(), within(0.1));

            al.request("delve");

            String instance = "party-" + al.request("party.get").get("id").stringValue();
            await().until(() -> al.request("party.get")
                    .get("members")
                    .valueStream()
                    .allMatch(it -> it.get("instance").stringValue().equals(instance)));
            al.awaitSeeing(bo.id());
        }
    }
}
