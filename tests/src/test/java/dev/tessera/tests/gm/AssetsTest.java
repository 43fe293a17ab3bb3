package dev.tessera.tests.gm;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.tessera.client.DisconnectedException;
import dev.tessera.client.Entity;
import dev.tessera.client.RefusedException;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.tests.login.Answer;
import dev.tessera.tests.login.Together;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AssetsTest extends Desk {
    @Test
    void aRevocationTakesAllOrNothingOnceAndAlsoWhatIsWornOrFrozen() {
        try (TestPlayer al = TestPlayer.enter(cluster.url())) {
            change(al.id(), "grants", "'currencies':{'gold':30},'items':{'sword':2}")
                    .is(200);
            String sword = al.awaitEvent(
                            "wallet.changed", wallet -> wallet.get("uniques").size() == 2)
                    .at("/uniques/0/id")
                    .stringValue();
            al.request("equip", Map.of("item", sword));

            gm.post("/players/" + al.id() + "/freeze", "{}").isProblem(400, "missing_field");
            gm.post("/players/" + al.id() + "/freeze", Map.of("reason", "a dupe"))
                    .is(200);
            assertThat(gm.player(al.id()).get("frozen").booleanValue()).isTrue();
            assertRefused("frozen", () -> al.request("unequip", Map.of("item", sword)));

            change(al.id(), "revocations", "'currencies':{'gold':31},'uniques':['" + sword + "']")
                    .isProblem(409, "not_enough");
            change(al.id(), "revocations", "'items':{'sword':1}").isProblem(400, "bad_asset");
            String key = UUID.randomUUID().toString();
            Together.call(
                            4,
                            i -> change(
                                    al.id(),
                                    "revocations",
                                    "'currencies':{'gold':10},'uniques':['" + sword + "']",
                                    key))
                    .forEach(answer -> answer.is(200));
            change(al.id(), "revocations", "'uniques':['" + sword + "']").isProblem(409, "not_held");
            JsonNode left = inventory(al.id());
            assertThat(left.at("/balances/gold").asLong()).isEqualTo(20);
            assertThat(left.get("uniques")).hasSize(1);

            gm.post("/players/" + al.id() + "/unfreeze", Map.of("reason", "cleared"))
                    .is(200);
            al.awaitEvent("wallet.changed", wallet -> wallet.get("uniques").size() == 1);
            al.request("equip", Map.of("item", left.at("/uniques/0/id").stringValue()));
        }
    }

    @Test
    void aMisspeltAssetOrAHeapOfUniqueItemsIsNotGranted() {
        String al = newCharacter();
        assertThat(change(al, "grants", "'currencies':{'glod':1}").isProblem(400, "unknown_asset"))
                .contains("glod");
        change(al, "grants", "'items':{'sword':9007199254740991}").isProblem(400, "bad_grant");
        change(al, "grants", "'items':{'sword':13}").isProblem(409, "no_room");
        assertThat(inventory(al).get("uniques")).isEmpty();
    }

    @Test
    void aStuckQuestIsEditedAndAnEditThatLocksTheCharacterOutIsTakenBack() {
        TestPlayer al = TestPlayer.enter(cluster.url());
        Entity vendor = al.player().view().others("vendor").get(0);
        gm.post(
                "/players/" + al.id() + "/teleport",
                Map.of(
                        "map",
                        "meadow",
                        "x",
                        vendor.position().x(),
                        "y",
                        vendor.position().y()));
        await().until(() -> al.position().distanceTo(vendor.position()) < 1);
        al.request("takeQuest", Map.of("vendor", vendor.id()));
        String records = "/players/" + al.id() + "/records";
        String taken = "{\"stage\":\"TAKEN\",\"slain\":0,\"needed\":3}";
        assertThat(gm.get(records).json().findValuesAsString("json")).contains(taken);
        String quest = records + "/wolfQuest";

        for (String bad : List.of(
                taken.replace("0", "\"0\""),
                taken.replace("0", "0.5"),
                taken.replace("slain", "killed"),
                taken + "x",
                "[]",
                " ")) {
            edit(quest, taken, bad).isProblem(400, "bad_record");
        }
        edit(records + "/tessera.frozen", "", "{}").isProblem(400, "not_editable");
        edit(records + "/nothing", "", "{}").isProblem(404, "unknown_record");
        edit(quest, taken, taken.replace("0", "3")).is(200);
        edit(quest, taken, taken.replace("0", "2")).isProblem(409, "record_changed");
        await().ignoreException(RefusedException.class)
                .until(() -> al.request("finishQuest", Map.of("vendor", vendor.id())) != null);

        al.close();
        await().until(() -> !gm.player(al.id()).get("online").booleanValue());
        String done = "{\"stage\":\"DONE\",\"slain\":3,\"needed\":3}";
        String unreadable = done.replace("DONE", "FINISHED");
        edit(quest, done, unreadable).is(200);
        assertThatExceptionOfType(DisconnectedException.class).isThrownBy(() -> al.enterAgain(cluster.url()));
        edit(quest, unreadable, "").is(200);
        assertThat(gm.list(quest + "/earlier"))
                .map(value -> value.get("json").stringValue())
                .containsExactly(unreadable, done, taken);
        edit(quest, "", done).is(200);
        try (TestPlayer again = al.enterAgain(cluster.url())) {
            assertRefused("already_taken", () -> again.request("takeQuest", Map.of("vendor", vendor.id())));
        }
    }

    private Answer edit(String record, String expected, String json) {
        return gm.send("PUT", record, Map.of("reason", "stuck", "expected", expected, "json", json));
    }
}
