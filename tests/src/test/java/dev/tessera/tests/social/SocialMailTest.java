package dev.tessera.tests.social;

import static dev.tessera.tests.harness.Patience.await;
import static dev.tessera.tests.social.Member.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.protocol.goods.Slot;
import dev.tessera.protocol.goods.Unique;
import dev.tessera.protocol.social.Approval;
import dev.tessera.protocol.social.MailSent;
import dev.tessera.protocol.social.SystemMail;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.GameMessage;
import dev.tessera.store.redis.Keys;
import dev.tessera.tests.login.Together;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.data.redis.core.StringRedisTemplate;
import tools.jackson.databind.JsonNode;

class SocialMailTest {
    private static final SocialRig RIG = SocialRig.shared();
    private static final String FIVE_GOLD = "'subject':'For you','currencies':{'gold':5}";

    private final Member al = RIG.offline().given("gold", 10);
    private final Member bo = RIG.offline();

    @Test
    void aLetterCarriesTextAndGoodsToSomeoneOfflineAndIsClaimedOnce() {
        long sword = al.given("potion", 3).givenSword(item -> item.withData("{\"damage\":9}"));
        String letter = send(
                "'subject':'Привет <i>','body':'一\\n二 darn','currencies':{'gold':5},'items':{'potion':2},'uniques':['"
                        + sword + "']");
        assertThat(al.holds()).isEqualTo(Map.of("gold", 5L, "potion", 1L));
        assertThat(bo.does("mail.list").get("unread").asInt()).isEqualTo(1);
        assertThat(List.of(
                        al.tries("mail.claim", letter),
                        bo.tries("mail.claim", "{'id':'x'}"),
                        bo.tries("mail.delete", letter)))
                .containsExactly("unknown_letter", "unknown_letter", "not_claimed");

        assertThat(Together.call(6, index -> bo.tries("mail.claim", letter)))
                .containsOnlyOnce("ok")
                .containsOnly("ok", "nothing_to_claim");
        RIG.relay();

        assertThat(bo.holds()).isEqualTo(Map.of("gold", 5L, "potion", 2L, "sword#" + sword, 1L));
        assertThat(List.of(
                        bo.record("#" + sword).contains("\"damage\":9"),
                        al.record("#" + sword).isEmpty()))
                .containsOnly(true);
        JsonNode read = bo.does("mail.read", letter);
        assertThat(Stream.of("from", "subject", "body", "claimed", "read")
                        .map(field -> read.get(field).asString()))
                .containsExactly(al.name, "Привет <i>", "一\n二 ****", "true", "true");
        bo.hears("mail.received", "id", read.get("id").asString());
        bo.does("mail.delete", letter);
        assertThat(bo.does("mail.list").get("items")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'currencies':{'gold':0}                    | bad_amount
            'currencies':{'gold':-1}                   | bad_amount
            'currencies':{'gold':1.5}                  | bad_amount
            'currencies':{'gold':'1'}                  | bad_amount
            'currencies':{'gold':null}                 | bad_amount
            'currencies':{'gold':9007199254740992}     | bad_amount
            'currencies':{'gold':18446744073709551617} | bad_amount
            'currencies':{'gold':11}                   | not_enough
            'currencies':{'gold@bag':1}                | bad_asset
            'currencies':{'potion':1}                  | bad_asset
            'items':{'sword':1}                        | bad_asset
            'items':{'medal':1}                        | bound
            'uniques':['4097']                         | not_held
            'uniques':[null]                           | bad_goods
            'uniques':[1,2,3,4,5,6,7,8,9,10,11,12,13]  | bad_goods
            'currencies':[]                            | bad_arguments
            """)
    void goodsThatCannotBeAreRefusedWithNothingChanged(String goods, String code) {
        assertThat(al.given("medal", 1).tries("mail.send", bo.named("'subject':'x'," + goods)))
                .isEqualTo(code);
        assertThat(al.holds()).isEqualTo(Map.of("gold", 10L, "medal", 1L));
        assertThat(bo.does("mail.list").get("items")).isEmpty();
    }

    @Test
    void boundAndExpiredItemsStayAndOneThatExpiresOnItsWayIsNotDelivered() {
        long bound = al.givenSword(Unique::asBound);
        long expired = al.givenSword(item -> item.expiringAt(1));
        long ends = System.currentTimeMillis() + 1500;
        String letter = send(FIVE_GOLD + ",'uniques':['" + al.givenSword(item -> item.expiringAt(ends)) + "']");

        assertThat(Stream.of(bound, expired)
                        .map(item -> al.tries("mail.send", bo.named("'subject':'x','uniques':['" + item + "']"))))
                .containsExactly("bound", "expired");
        await().until(() -> System.currentTimeMillis() > ends);
        bo.does("mail.claim", letter);
        assertThat(bo.holds()).isEqualTo(Map.of("gold", 5L));
        assertThat(escrow(letter)).isEmpty();
    }

    @Test
    void aClaimThatDoesNotFitIsRefusedWhole() {
        al.given("potion", 6);
        String letter = send(FIVE_GOLD + ",'items':{'potion':6}");

        assertThat(bo.given("potion", 10).tries("mail.claim", letter)).isEqualTo("no_room");

        assertThat(bo.holds()).isEqualTo(Map.of("potion", 10L));
        bo.given("potion", -1).does("mail.claim", letter);
        assertThat(bo.holds()).isEqualTo(Map.of("gold", 5L, "potion", 15L));
    }

    @Test
    void crashesDuringTheDeliveryAndTheClaimLeaveOneLetterAndOneClaim() {
        Approval postage = Approval.newBuilder()
                .addFee(Slot.inBag("gold").leg(al.id, -5))
                .setReaction(GameMessage.newBuilder().setType("social.sendMail"))
                .build();
        al.sendAndCrash(7, "mail.send", bo.named(FIVE_GOLD), postage);
        assertThat(bo.does("mail.list").get("items")).isEmpty();
        assertThatThrownBy(() -> al.send(7, 1, "mail.send", bo.named(FIVE_GOLD), postage))
                .as("it must not be refused for lack of gold")
                .hasMessageContaining("UNAVAILABLE");

        RIG.relay();
        String letter = al.send(7, 1, "mail.send", bo.named(FIVE_GOLD), postage)
                .getResult()
                .toStringUtf8();
        bo.sendAndCrash(7, "mail.claim", letter, Approval.getDefaultInstance());
        RIG.relay();

        assertThat(bo.send(7, 1, "mail.claim", letter).hasResult()).isTrue();
        assertThat(bo.tries("mail.claim", letter)).isEqualTo("nothing_to_claim");
        assertThat(bo.lists("mail.list", "", "items", "claimed")).containsExactly("true");
        assertThat(List.of(al.holds(), bo.holds())).containsExactly(Map.of(), Map.of("gold", 5L));
        await().untilAsserted(() -> assertThat(al.messages("social.sendMail")).hasSize(1));
    }

    @Test
    void aRequestThatOutlivesItsCommitsKeyStrandsNothing() {
        al.sendAndCrash(7, "mail.send", bo.named(FIVE_GOLD), Approval.getDefaultInstance());
        RIG.social
                .bean(StringRedisTemplate.class)
                .delete(new Keys(SocialRig.REALM).outcome("social/" + al.id + "/7/1"));

        al.send(7, 1, "mail.send", bo.named(FIVE_GOLD));
        RIG.relay();

        bo.lists("mail.list", "", "items", "id").forEach(id -> bo.does("mail.claim", "{'id':'" + id + "'}"));
        assertThat(List.of(al.holds(), bo.holds())).containsExactly(Map.of(), Map.of("gold", 10L));
    }

    @Test
    void goodsThatALossInRedisPutsBackInADeletedLetterAreMailedAgain() {
        String letter = send(FIVE_GOLD);
        bo.does("mail.claim", letter);
        bo.does("mail.delete", letter);
        RIG.commit(Commit.newBuilder()
                .addLegs(Slot.inBag("gold").leg(bo.id, -5))
                .addLegs(Slot.inBag("gold").leg(json(letter).get("id").asLong(), 5)));

        RIG.letPass("2 hours");
        RIG.relay();

        assertThat(bo.lists("mail.list", "", "items", "key")).containsExactly("tessera.recovered");
        bo.does("mail.claim", "{'id':" + bo.does("mail.list").at("/items/0/id") + "}");
        assertThat(bo.holds()).isEqualTo(Map.of("gold", 5L));
    }

    @Test
    void aDamagedEscrowDoesNotHoldUpADeletion() {
        String damaged = send(FIVE_GOLD);
        String sound = send(FIVE_GOLD);
        RIG.social
                .bean(StringRedisTemplate.class)
                .opsForHash()
                .put(new Keys(SocialRig.REALM).holder(json(damaged).get("id").asLong()), "a:gold", "many");
        assertThat(bo.lists("mail.list", "", "items", "claimed")).containsExactly("false", "false");

        bo.delete();

        assertThat(al.tries("mail.claim", sound)).isEqualTo("ok");
    }

    @Test
    void returnedLettersAreNoStorageWithoutEnd() {
        al.given("gold", 10);
        for (int i = 0; i < SocialRig.MAX_LETTERS; i++) {
            RIG.database()
                    .sql("DELETE FROM rate_limits WHERE player = ?")
                    .param(al.id)
                    .update();
            bo.does("mail.return", send("'subject':'x','currencies':{'gold':1}"));
        }

        assertThat(al.tries("mail.send", bo.named(FIVE_GOLD))).isEqualTo("mailbox_full");
    }

    @Test
    void expiredGoodsGoBackAndStayUntilClaimed() {
        String letter = send(FIVE_GOLD);
        send("'subject':'Only words'");

        RIG.letPass("29 days");
        assertThat(bo.does("mail.list").get("items")).hasSize(2);
        RIG.letPass("2 days");
        RIG.letPass("400 days");

        assertThat(bo.does("mail.list").get("items")).isEmpty();
        assertThat(List.of(bo.tries("mail.claim", letter), al.tries("mail.return", letter)))
                .containsExactly("unknown_letter", "not_returnable");
        JsonNode back = al.does("mail.read", letter);
        assertThat(Stream.of("from", "returned", "expiresAt")
                        .map(field -> back.get(field).asString()))
                .containsExactly(bo.name, "true", "0");
        al.does("mail.claim", letter);
        assertThat(al.holds()).isEqualTo(Map.of("gold", 10L));
    }

    @Test
    void aMailboxHasALimitAndPagesAndASenderHasARate() {
        assertThat(Together.call(11, index -> al.tries("mail.send", bo.named("'subject':'x'"))))
                .containsOnlyOnce("rate_limited");
        Member cy = RIG.offline();
        assertThat(Together.call(4, index -> cy.tries("mail.send", bo.named("'subject':'x'"))))
                .containsExactlyInAnyOrder("ok", "ok", "mailbox_full", "mailbox_full");

        JsonNode first = bo.does("mail.list", "{'limit':2}");
        assertThat(first.get("items")
                        .valueStream()
                        .map(letter -> letter.get("from").asString()))
                .containsExactly(cy.name, cy.name);
        assertThat(bo.lists("mail.list", "{'after':" + first.get("next") + "}", "items", "from"))
                .hasSize(10)
                .containsOnly(al.name);
    }

    @Test
    void aSystemLetterIsSentOnceForItsKeyAndItsGoodsExpire() {
        SystemMail mail = SystemMail.newBuilder()
                .setKey(UUID.randomUUID().toString())
                .setTo(bo.subject())
                .setReason("reward")
                .setTextKey("event.reward")
                .setParams("{\"day\":3}")
                .putAssets("gold", 7)
                .putAssets("sword", 2)
                .build();

        List<MailSent> sent = Together.call(4, index -> RIG.admin().sendMail(mail));

        assertThat(sent).extracting(MailSent::getId).containsOnly(sent.get(0).getId());
        assertThat(sent).extracting(MailSent::getRepeated).containsOnlyOnce(false);
        JsonNode letters = bo.does("mail.list").get("items");
        assertThat(letters).hasSize(1);
        assertThat(Stream.of("/0/from", "/0/key", "/0/params/day", "/0/goods/uniques/1/data/damage")
                        .map(path -> letters.at(path).asString()))
                .containsExactly("", "event.reward", "3", "5");
        assertThat(RIG.holder(sent.get(0).getId()).getAssetsMap()).hasSize(3).containsEntry("gold", 7L);
        assertThatThrownBy(() -> RIG.admin()
                        .sendMail(mail.toBuilder().putAssets("sword", 12).build()))
                .hasMessageContaining("bad_goods");

        RIG.letPass("31 days");
        assertThat(RIG.admin().sendMail(mail).getRepeated()).isTrue();
        assertThat(RIG.holder(sent.get(0).getId()).getAssetsMap()).isEmpty();
        assertThat(bo.does("mail.list").get("items")).isEmpty();
    }

    @Test
    void aPurgeLeavesNothingDangling() {
        Member cy = RIG.online();
        bo.setOnline(true);
        String returned = send(FIVE_GOLD);
        String kept = bo.given("gold", 5).does("mail.send", cy.named(FIVE_GOLD)).toString();
        long reward = RIG.admin()
                .sendMail(SystemMail.newBuilder()
                        .setKey("to " + bo.id)
                        .setTo(bo.subject())
                        .setReason("reward")
                        .putAssets("gold", 1)
                        .build())
                .getId();
        SocialFriendsTest.befriend(bo, cy);
        SocialPartyTest.join(bo, cy);
        SocialGuildTest.found(bo, cy);
        bo.does("guild.invite", al);
        bo.does("chat.whisper", cy.named("'text':'my secret'"));
        cy.does("chat.report", bo.named("'reason':'x'"));
        bo.does("friends.block", al);
        SocialBoardsTest.score(bo, "best", 1, 0);
        RIG.relay();
        assertThat(RIG.admin().describe(bo.subject()).getJson()).contains("my secret", cy.name, "For you", "best");

        bo.delete();
        bo.purge();

        al.does("mail.claim", returned);
        assertThat(cy.does("mail.claim", kept).at("/goods/currencies/gold").asInt())
                .isEqualTo(5);
        assertThat(RIG.holder(reward).getAssetsMap()).isEmpty();
        assertThat(RIG.admin().describe(cy.subject()).getJson()).doesNotContain(bo.name, "For you");
        List<Map<String, Object>> columns = RIG.database().sql("""
                SELECT table_name, column_name FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
                WHERE table_schema = 'social' AND table_type = 'BASE TABLE' AND data_type = 'bigint'
                  AND table_name NOT IN ('players', 'replies', 'reply_windows', 'rate_limits', 'leftovers')
                """).query().listOfRows();
        assertThat(columns)
                .hasSizeGreaterThan(30)
                .filteredOn(column -> RIG.database()
                        .sql("SELECT EXISTS (SELECT FROM %s WHERE %s = ?)"
                                .formatted(column.get("table_name"), column.get("column_name")))
                        .param(bo.id)
                        .query(Boolean.class)
                        .single())
                .isEmpty();
    }

    /** Returns the arguments that name the letter. */
    private String send(String letter) {
        return al.does("mail.send", bo.named(letter)).toString();
    }

    private static Map<String, Long> escrow(String letter) {
        return RIG.holder(json(letter).get("id").asLong()).getAssetsMap();
    }
}
