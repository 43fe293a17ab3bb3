package dev.tessera.tests.realms;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.client.GameCharacter;
import dev.tessera.client.Realm;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Each test's realm is merged into the first in the end, since other tests take a map's name for one space. */
class RealmsTest {
    private final URI url = TestCluster.shared().url();
    private final GameMaster gm = GameMaster.of(TestCluster.shared().cluster());
    private final String realmName = TestPlayer.uniqueName();
    private final String east = gm.openRealm(realmName);

    @AfterEach
    void merge() {
        gm.post("/realms/" + east + "/merge", Map.of("into", "1", "reason", "a test"))
                .is(202);
        await().untilAsserted(() ->
                assertThat(gm.get("/realms/" + east).json().toString()).contains("\"state\":\"merged\""));
    }

    @Test
    void aNewRealmIsAWorldOfItsOwnUntilItMerges() {
        gm.post("/realms", Map.of("name", realmName.toUpperCase(Locale.ROOT))).isProblem(409, "name_taken");
        String name = TestPlayer.uniqueName();
        try (TestPlayer home = TestPlayer.enter(url, "1", name);
                TestPlayer al = TestPlayer.enter(url, east, name);
                TestPlayer bo = TestPlayer.enter(url, east)) {
            bo.awaitSeeing(al.id());
            assertThat(bo.player().view().find(home.id())).isEmpty();
            gm.grantGold(al.id(), 3);
            al.request("mail.send", Map.of("name", bo.name(), "subject", "Hello", "currencies", Map.of("gold", 3)));
            String letter = bo.awaitEvent("mail.received").get("id").stringValue();
            long gold = bo.gold();
            await().until(() -> Rush.listed(al.account(), east).players() == 2);
            assertThat(Rush.listed(al.account(), east))
                    .isEqualTo(new Realm(east, realmName, "open", "low", 2, 20_000, 0, List.of(al.character())));
            assertThat(Rush.listed(al.account(), "1").characters()).isEmpty();

            merge();

            assertThat(al.account().characters())
                    .containsExactly(new GameCharacter(al.id(), name + " " + east, "1", true));
            try (TestPlayer back = bo.enterAgain(url)) {
                home.awaitSeeing(back.id());
                back.request("mail.claim", Map.of("id", letter));
                await().until(() -> back.gold() == gold + 3);
            }
            assertThat(gm.list("/ledger/check?realm=1")).isEmpty();
        }
    }

    @Test
    void aFullRealmQueuesThoseWhoRaceForItAndLetsThemInInOrder() {
        Rush.check(gm, east, url);
    }
}
