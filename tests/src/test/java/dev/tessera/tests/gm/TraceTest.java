package dev.tessera.tests.gm;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.economy.Economy;
import dev.tessera.protocol.goods.Slot;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.protocol.state.Leg;
import dev.tessera.store.catalogue.ThingIds;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.tests.login.Answer;
import dev.tessera.tests.login.Together;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class TraceTest extends Desk {
    private final Economy economy = cluster.bean("world", Economy.class);

    @Test
    void goldAndASwordAreFollowedThroughALetter() {
        try (TestPlayer al = TestPlayer.enter(cluster.url());
                TestPlayer bo = TestPlayer.enter(cluster.url())) {
            change(al.id(), "grants", "'currencies':{'gold':100},'items':{'sword':1}")
                    .is(200);
            gm.grantGold(bo.id(), 3);
            String sword = inventory(al.id()).at("/uniques/0/id").stringValue();
            move("gift", al.id(), -8, bo.id(), 8);
            JsonNode letter = al.request(
                    "mail.send",
                    Map.of(
                            "name",
                            bo.name(),
                            "subject",
                            "Yours",
                            "currencies",
                            Map.of("gold", 40),
                            "uniques",
                            List.of(sword)));
            bo.awaitEvent("mail.received");
            bo.request("mail.claim", Map.of("id", letter.get("id")));

            List<JsonNode> history =
                    await().until(() -> gm.list("/items/" + sword + "/ledger?limit=1"), found -> found.size() == 3);
            assertThat(history)
                    .map(entry -> entry.get("legs")
                            .valueStream()
                            .filter(leg -> leg.get("item").stringValue().equals(sword)
                                    && leg.get("amount").asLong() == 1)
                            .map(leg -> leg.get("escrow").booleanValue()
                                    ? "a letter"
                                    : leg.get("name").stringValue())
                            .findFirst()
                            .orElseThrow())
                    .containsExactly(bo.name(), "a letter", al.name());
            assertThat(sources(bo.id()))
                    .containsExactly(
                            history.get(0).get("reason").stringValue() + " "
                                    + history.get(1).get("reason").stringValue() + " " + al.id() + " 40",
                            "gift  " + al.id() + " 8",
                            "gm-grant   3");
            undo(history.get(0).get("id").stringValue()).isProblem(409, "cannot_undo");
            assertThat(gm.withKey("viewer", Map.of("realms", List.of("9"))).list("/items/" + sword + "/ledger"))
                    .isEmpty();
        }
    }

    @Test
    void whatComesOutOfABankIsPutDownToThoseWhoHadPaidIn() {
        String al = funded(100);
        String bo = funded(100);
        String cy = funded(1);
        long bank = cluster.bean("world", ThingIds.class).next(1);
        move("in", al, -30, bank, 30);
        move("in", bo, -10, bank, 10);
        move("out", bank, -20, cy, 20);
        move("later", bo, -50, bank, 50);
        commit(bo, "later");

        assertThat(sources(cy)).containsExactly("out in " + al + " 15", "out in " + bo + " 5", "gm-grant   1");
    }

    @Test
    void totalsCountWhatWasCreatedAndDestroyedAndNotWhatChangedHands() {
        String al = funded(100);
        String bo = funded(1);
        String reason = "=tax" + UUID.randomUUID();
        move(reason, al, -10, bo, 7);
        move(reason, al, -5, bo, 5);
        move(reason, al, -1, bo, 21);

        await().untilAsserted(() -> assertThat(
                        gm.get("/ledger/totals?asset=gold").is(200).json().get("items"))
                .filteredOn(total -> total.get("reason").stringValue().equals(reason))
                .map(total -> total.get("created") + " " + total.get("destroyed"))
                .containsExactly("20 3"));
        assertThat(gm.get("/ledger/totals.csv?period=month").is(200).response().body())
                .contains("-01T00:00:00Z\",\"gold\",\"'" + reason + "\",20,3,2");
        assertThat(gm.list("/ledger?asset=gold&reason=" + reason.replace("=", "%3D")))
                .hasSize(3);
        gm.get("/ledger/totals?period=year").isProblem(400, "bad_period");
    }

    @Test
    void aCommitIsUndoneOnceAndNotWhenItsGainsAreGone() {
        String al = funded(100);
        String bo = funded(1);
        move("scam", al, -60, bo, 60);
        String scam = commit(al, "scam");
        move("spent", bo, -30, al, 1);
        assertThat(undo(scam).isProblem(409, "cannot_undo")).contains("60 gold");
        gm.grantGold(bo, 100);
        gm.withKey("gm", Map.of("largestGrant", 59))
                .post("/commits/" + scam + "/undo", Map.of("reason", "x"))
                .isProblem(403, "grant_too_large");

        assertThat(Together.call(4, i -> undo(scam).status())).containsExactlyInAnyOrder(200, 409, 409, 409);

        assertThat(List.of(gold(al), gold(bo))).containsExactly(101L, 71L);
        String compensation = commit(al, "gm-undo");
        assertThat(gm.get("/commits/" + scam).text("undoneBy")).isEqualTo(compensation);
        undo(scam).isProblem(409, "already_undone");
        undo("1-1-999999999").isProblem(404, "unknown_commit");
    }

    @Test
    void anUndoBringsBackAUniqueItemAsItWas() {
        try (TestPlayer al = TestPlayer.enter(cluster.url())) {
            change(al.id(), "grants", "'items':{'charm':1}").is(200);
            JsonNode fresh = al.awaitEvent(
                            "wallet.changed", wallet -> wallet.get("uniques").size() == 1)
                    .get("uniques");
            al.request("equip", Map.of("item", fresh.at("/0/id")));
            JsonNode worn = inventory(al.id()).get("uniques");
            undo(commit(al.id(), "gm-grant")).isProblem(409, "cannot_undo");
            change(al.id(), "revocations", "'uniques':[" + fresh.at("/0/id") + "]")
                    .is(200);

            undo(commit(al.id(), "gm-revoke")).is(200);
            assertThat(inventory(al.id()).get("uniques")).isEqualTo(worn);
            undo(commit(al.id(), "equip")).is(200);
            assertThat(inventory(al.id()).get("uniques")).isEqualTo(fresh).isNotEqualTo(worn);
        }
    }

    @Test
    void theCheckFindsNothingWhileGoldMovesAndFindsWhatIsPlanted() {
        String al = funded(100_000);
        String bo = funded(1);
        AtomicBoolean checking = new AtomicBoolean(true);
        CompletableFuture<Void> play = CompletableFuture.runAsync(
                () -> {
                    while (checking.get()) {
                        move("busy", al, -1, bo, 1);
                    }
                },
                task -> new Thread(task).start());
        try {
            long before = gold(bo);
            assertThat(differences()).noneMatch(found -> found.startsWith(al + " ") || found.startsWith(bo + " "));
            assertThat(gold(bo)).isGreaterThan(before);
        } finally {
            checking.set(false);
            play.join();
        }

        StringRedisTemplate redis = cluster.bean("world", StringRedisTemplate.class);
        JdbcClient jdbc = cluster.bean("world", JdbcClient.class);
        String skew = "update holding set amount = amount + ? where holder = ? and asset = 'gold'";
        long nowhere = cluster.bean("world", ThingIds.class).next(1);
        long held = gold(al);
        long heldByBo = gold(bo);
        String twin = "sword#" + cluster.bean("world", ThingIds.class).next(1);
        copies(twin, 1, al, bo);
        redis.opsForHash().increment("tessera:{1}:holder:" + al, "a:gold", 5);
        redis.opsForHash().putAll("tessera:{1}:holder:" + nowhere, Map.of("f", "1", "v", "1", "a:gold", "9"));
        jdbc.sql(skew).params(2, Long.valueOf(bo)).update();
        jdbc.sql(
                        "insert into ledger_commit select 1, 0, n, 'twice', 'world/twice', 'order', now() from generate_series(1, 2) n")
                .update();
        try {
            assertThat(differences())
                    .contains(
                            al + " redis gold " + held + " " + (held + 5),
                            nowhere + " redis gold 0 9",
                            bo + " archive gold " + heldByBo + " " + (heldByBo + 2),
                            al + " duplicate " + twin + " 1 2",
                            " repeated world/twice 1 2");
        } finally {
            jdbc.sql("delete from ledger_commit where source = 'world/twice'").update();
            redis.opsForHash().increment("tessera:{1}:holder:" + al, "a:gold", -5);
            redis.delete("tessera:{1}:holder:" + nowhere);
            jdbc.sql(skew).params(-2, Long.valueOf(bo)).update();
            copies(twin, -1, al, bo);
        }
    }

    private List<String> differences() {
        return gm.list("/ledger/check").stream()
                .map(found -> words(found, "holder", "kind", "asset", "expected", "found"))
                .toList();
    }

    private List<String> sources(Object character) {
        return gm.get("/players/" + character + "/sources")
                .is(200)
                .json()
                .get("items")
                .valueStream()
                .map(source -> words(source, "reason", "through", "counterpart", "amount"))
                .toList();
    }

    private static String words(JsonNode node, String... fields) {
        return Stream.of(fields).map(field -> node.get(field).asString()).collect(Collectors.joining(" "));
    }

    private String funded(long gold) {
        String character = newCharacter();
        gm.grantGold(character, gold);
        return character;
    }

    private void move(String reason, Object from, long lost, Object to, long gained) {
        apply(reason, List.of(leg(from, "gold", lost), leg(to, "gold", gained)));
    }

    private void copies(String item, long amount, String... holders) {
        apply(
                "planted",
                Stream.of(holders).map(holder -> leg(holder, item, amount)).toList());
    }

    private void apply(String reason, List<Leg> legs) {
        assertThat(economy.move(1, UUID.randomUUID().toString(), reason, legs)
                        .join()
                        .getStatus())
                .isEqualTo(CommitResult.Status.APPLIED);
    }

    private static Leg leg(Object holder, String asset, long amount) {
        return Slot.of(asset).leg(Long.parseLong(holder.toString()), amount);
    }

    private Answer undo(String commit) {
        return gm.post("/commits/" + commit + "/undo", Map.of("reason", "a test"));
    }
}
