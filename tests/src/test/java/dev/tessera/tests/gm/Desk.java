package dev.tessera.tests.gm;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.tessera.client.Account;
import dev.tessera.client.RefusedException;
import dev.tessera.client.TesseraClient;
import dev.tessera.infra.cluster.Cluster;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.tests.login.Answer;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.TestInstance;
import tools.jackson.databind.JsonNode;

/** An admin of the shared cluster, and a guest whose characters never enter. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class Desk {
    final Cluster cluster = TestCluster.shared().cluster();
    final GameMaster gm = GameMaster.of(cluster);
    private final TesseraClient client = new TesseraClient(cluster.url());
    final Account guest = client.guest();

    @AfterAll
    void leave() {
        client.close();
    }

    String newCharacter() {
        return guest.createCharacter(TestPlayer.uniqueName()).id().toString();
    }

    /** @param fields the body's fields besides the reason, with ' for " */
    Answer change(Object character, String route, String fields) {
        return change(character, route, fields, UUID.randomUUID().toString());
    }

    Answer change(Object character, String route, String fields, String key) {
        return gm.post(
                "/players/" + character + "/" + route,
                "{\"reason\":\"a test\"," + fields.replace('\'', '"') + "}",
                "Idempotency-Key",
                key);
    }

    JsonNode inventory(Object character) {
        return gm.get("/players/" + character + "/inventory").is(200).json();
    }

    long gold(Object character) {
        return inventory(character).at("/balances/gold").asLong();
    }

    /** The character's latest commit with this reason, once the ledger has one. */
    String commit(Object character, String reason) {
        return await().until(
                        () -> gm.list("/players/" + character + "/ledger?reason=" + reason), found -> !found.isEmpty())
                .get(0)
                .get("id")
                .stringValue();
    }

    static void assertRefused(String code, Runnable request) {
        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(request::run)
                .matches(refusal -> refusal.code().equals(code), code);
    }
}
