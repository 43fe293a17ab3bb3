package dev.tessera.tests.social;

import static dev.tessera.tests.events.TestBus.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.api.Test;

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

                eventually().until(() -> back.player().endedBy().isPresent());
                assertThat(back.player().endedBy().orElseThrow().code()).isEqualTo("character_deleted");
                al.awaitEvent("friends.removed");
                assertThat(al.request("friends.list").get("friends")).isEmpty();
            }
        }
    }
}
