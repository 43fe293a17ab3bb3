package dev.tessera.tests.gm;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.client.GameCharacter;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.tests.login.Answer;
import dev.tessera.tests.login.Together;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.data.redis.core.StringRedisTemplate;
import tools.jackson.databind.JsonNode;

class OrdersTest extends Desk {
    private final GameMaster shop = gm.withKey("shop", Map.of());

    @Test
    void anOrderSentManyTimesAtOnceArrivesOnceEvenInAFullBag() {
        String al = newCharacter();
        change(al, "grants", "'items':{'shield':12}").is(200);
        String id = UUID.randomUUID().toString();

        Together.call(6, i -> place(id, al, 500))
                .forEach(answer -> assertThat(answer.is(200).text("state")).isEqualTo("delivered"));
        place(id, al, 501).isProblem(409, "order_differs");

        assertThat(gold(al)).isEqualTo(500);
        assertThat(inventory(al).get("uniques")).hasSize(14);
        assertThat(shop.list("/orders?state=delivered&character=" + al))
                .map(order -> order.get("id").stringValue())
                .containsExactly(id);
        gm.withKey("shop", Map.of("realms", List.of("9"))).get("/orders/" + id).isProblem(403, "wrong_realm");
    }

    @Test
    void aRefundTakesBackWhatIsLeftOnceAndReportsTheRest() {
        String al = newCharacter();
        String id = UUID.randomUUID().toString();
        place(id, al, 500).is(200);
        change(
                        al,
                        "revocations",
                        "'currencies':{'gold':120},'uniques':[" + inventory(al).at("/uniques/0/id") + "]")
                .is(200);
        change(al, "grants", "'items':{'sword':1}").is(200);

        Together.call(4, i -> refund(id))
                .forEach(answer -> assertThat(answer.status()).isIn(200, 202));
        JsonNode order = awaitState(id, "refunded");
        assertThat(order.get("takenBack").toString()).isEqualTo("{\"gold\":380,\"sword\":1}");
        assertThat(order.get("shortfall").toString()).isEqualTo("{\"gold\":120,\"sword\":1}");

        gm.grantGold(al, 50);
        refund(id).is(200);
        assertThat(place(id, al, 500).is(200).text("state")).isEqualTo("refunded");
        assertThat(gold(al)).isEqualTo(50);
        assertThat(inventory(al).get("uniques")).hasSize(1);
        gm.post("/commits/" + commit(al, "order") + "/undo", Map.of("reason", "twice"))
                .isProblem(409, "cannot_undo");
    }

    @Test
    void anOrderThatCannotBeDeliveredNowIsDeliveredUnaskedUnlessItIsRefundedFirst() {
        String al = newCharacter();
        gm.grantGold(al, 1);
        var holders = cluster.bean("world", StringRedisTemplate.class).opsForHash();
        String kept = UUID.randomUUID().toString();
        String cancelled = UUID.randomUUID().toString();
        holders.put("tessera:{1}:holder:" + al, "a:gold", "damaged");
        try {
            assertThat(place(kept, al, 5).is(202).text("problem")).contains("not a whole number");
            place(cancelled, al, 70).is(202);
            refund(cancelled);
            assertThat(awaitState(cancelled, "refunded").get("shortfall")).isEmpty();
        } finally {
            holders.put("tessera:{1}:holder:" + al, "a:gold", "1");
        }
        awaitState(kept, "delivered");
        assertThat(gold(al)).isEqualTo(6);
    }

    @Test
    void aBadOrderIsNotRecorded() {
        String al = newCharacter();
        place("bad", "8192000001", 5).isProblem(404, "unknown_player");
        GameCharacter deleted = guest.createCharacter(TestPlayer.uniqueName());
        gm.grantGold(deleted.id(), 1);
        guest.deleteCharacter(deleted);
        place("bad", deleted.id().toString(), 5).isProblem(404, "unknown_player");
        place("bad", al, 0).isProblem(400, "bad_amount");
        place("b/d", al, 5).isProblem(400, "bad_order");
        shop.post("/orders", Map.of("id", "bad", "character", al, "items", Map.of("swrod", 1)))
                .isProblem(400, "unknown_asset");
        shop.get("/orders/bad").isProblem(404, "unknown_order");
        refund("bad").isProblem(404, "unknown_order");
    }

    private Answer place(String id, String character, long gold) {
        return shop.post(
                "/orders",
                Map.of(
                        "id",
                        id,
                        "character",
                        character,
                        "currencies",
                        Map.of("gold", gold),
                        "items",
                        Map.of("sword", 2)));
    }

    private Answer refund(String id) {
        return shop.post("/orders/" + id + "/refund", Map.of("reason", "a chargeback"));
    }

    private JsonNode awaitState(String id, String state) {
        return await().until(
                        () -> shop.get("/orders/" + id).json(),
                        order -> order.get("state").stringValue().equals(state));
    }
}
