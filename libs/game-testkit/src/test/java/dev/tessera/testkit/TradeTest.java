package dev.tessera.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.Blocks;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.RecordWrite;
import dev.tessera.testkit.internal.FakeConnection;
import dev.tessera.testkit.internal.FakeSocial;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TradeTest extends Market {
    private final long sword = uniques(bo).get(0);
    private final List<Map<String, Long>> before = List.of(held(al), held(bo));

    @Test
    void twoWhoConfirmExchangeEverythingInOneCommit() {
        ask(al, "trade.open", partner(bo));
        assertThat(states()).containsExactly("inviting", "invited");
        assertThat(List.of(
                        ask(al, "trade.accept", ""),
                        ask(al, "trade.offer", "{}"),
                        ask(bo, "trade.confirm", "{'revision':0}")))
                .containsOnly("not_open");
        ask(bo, "trade.accept", "");
        offerGoldForSword();
        assertThat(shown(al).at("/theirs/goods/uniques/0/data/damage").asInt()).isEqualTo(1);
        ask(al, "trade.confirm", confirmation(al));
        assertThat(shown(bo).at("/theirs/confirmed").asBoolean()).isTrue();
        assertNothingMoved();

        assertThat(ask(bo, "trade.confirm", confirmation(bo))).isEqualTo("ok");

        assertExchangedOnce();
        assertThat(ask(al, "trade.confirm", confirmation(al))).isEqualTo("no_trade");
    }

    @Test
    void stepsThatBothTakeInOneTickAllApply() {
        open();
        long gold = send(al, "trade.offer", "{'currencies':{'gold':7}}");
        assertThat(ask(bo, "trade.offer", "{'uniques':['" + sword + "']}")).isEqualTo("ok");
        long confirmed = send(al, "trade.confirm", confirmation(al));

        assertThat(List.of(
                        ask(bo, "trade.confirm", confirmation(bo)),
                        SandboxWorld.outcome(al, gold),
                        SandboxWorld.outcome(al, confirmed)))
                .containsOnly("ok");
        assertExchangedOnce();
    }

    @Test
    void aChangeOfEitherOfferVoidsTheConfirmations() {
        open();
        offerGoldForSword();
        ask(bo, "trade.confirm", confirmation(bo));
        String seen = confirmation(bo);

        ask(al, "trade.offer", "{'currencies':{'gold':1}}");

        assertThat(shown(bo).at("/mine/confirmed").asBoolean()).isFalse();
        assertThat(List.of(ask(al, "trade.confirm", confirmation(al)), ask(bo, "trade.confirm", seen)))
                .containsExactly("ok", "offer_changed");
        assertNothingMoved();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aChangeThatRacesTheLastConfirmationLosesOrVoidsIt(boolean alChanges) {
        FakeConnection changer = alChanges ? al : bo;
        FakeConnection other = alChanges ? bo : al;
        open();
        offerGoldForSword();
        ask(changer, "trade.confirm", confirmation(changer));

        long change = send(changer, "trade.offer", "{}");
        String last = ask(other, "trade.confirm", confirmation(other));

        if (last.equals("ok")) {
            assertThat(SandboxWorld.outcome(changer, change)).isEqualTo("no_trade");
            assertExchangedOnce();
        } else {
            assertThat(last).isEqualTo("offer_changed");
            assertNothingMoved();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            use  | {'asset':'sword','amount':1}       | not_enough
            wear | {'item':'ID','container':'belt'}   | not_enough
            wear | {'item':'ID','container':'bag'}    | item_changed
            hone | {'item':'ID'}                      | item_changed
            """)
    void anOfferedItemThatIsUsedOrChangedRefusesTheExchange(String request, String arguments, String code) {
        open();
        offerGoldForSword();
        ask(al, "trade.confirm", confirmation(al));
        ask(bo, request, arguments.replace("ID", Long.toString(sword)));

        assertThat(ask(bo, "trade.confirm", confirmation(bo))).isEqualTo(code);

        assertThat(held(al)).isEqualTo(before.get(0));
        assertThat(states()).containsOnly("open");
    }

    @Test
    void whatDoesNotFitIsRefusedWholeUntilThereIsRoom() {
        ask(al, "get", "{'asset':'potion','amount':11}");
        open();
        offerGoldForSword();
        ask(al, "trade.confirm", confirmation(al));

        assertThat(ask(bo, "trade.confirm", confirmation(bo))).isEqualTo("no_room");
        ask(al, "use", "{'asset':'potion','amount':11}");
        assertNothingMoved();
        ask(bo, "trade.confirm", confirmation(bo));
        assertExchangedOnce();
    }

    @Test
    void whatCannotBeTradedIsRefusedByName() {
        FakeConnection far = enter("Far", 95);
        FakeConnection cy = enter("Cy", 12);
        assertThat(List.of(
                        ask(al, "trade.open", partner(al)),
                        ask(al, "trade.open", partner(far)),
                        ask(al, "trade.cancel", "")))
                .containsExactly("yourself", "not_found", "no_trade");
        ask(al, "get", "{'asset':'medal','amount':1}");
        ask(bo, "wear", "{'item':'" + sword + "','container':'bag'}");
        open();

        assertThat(List.of(ask(cy, "trade.open", partner(bo)), ask(al, "trade.open", partner(cy))))
                .containsOnly("busy");
        assertThat(Stream.of("0", "-1", "0.5", "'1'", "9007199254740992", "1e30")
                        .map(amount -> ask(al, "trade.offer", "{'currencies':{'gold':" + amount + "}}")))
                .containsOnly("bad_amount");
        assertThat(List.of(
                        ask(al, "trade.offer", "{'currencies':{'gold':11}}"),
                        ask(al, "trade.offer", "{'uniques':['" + sword + "']}"),
                        ask(al, "trade.offer", "{'items':{'medal':1}}"),
                        ask(bo, "trade.offer", "{'uniques':['" + sword + "']}")))
                .containsExactly("not_enough", "not_held", "bound", "bound");
        assertThat(shown(al).get("revision").asInt()).isZero();
    }

    @Test
    void anItemThatExpiresOnTheTableIsNotExchanged() {
        ask(bo, "get", "{'asset':'torch','amount':1}");
        open();
        ask(bo, "trade.offer", "{'uniques':['" + uniques(bo).get(1) + "']}");
        ask(bo, "trade.confirm", confirmation(bo));

        cluster.advance(10_000);

        assertThat(ask(al, "trade.confirm", confirmation(al))).isEqualTo("expired");
        assertNothingMoved();
    }

    @Test
    void aBlockStopsATradeInBothDirectionsAlsoOneThatIsOpen() {
        open();
        new FakeSocial(cluster)
                .apply(Commit.newBuilder()
                        .addWrites(RecordWrite.newBuilder()
                                .setHolder(bo.character())
                                .setName(Blocks.recordOf(al.character()))
                                .setJson(ByteString.copyFromUtf8("{}"))));

        assertThat(List.of(
                        ask(al, "trade.offer", "{}"),
                        ask(al, "trade.cancel", ""),
                        ask(al, "trade.open", partner(bo)),
                        ask(bo, "trade.open", partner(al))))
                .containsExactly("blocked", "ok", "blocked", "blocked");
    }

    @Test
    void aPartnerWhoLeavesCannotBeTradedWithAndTheTradeRunsOut() {
        open();
        offerGoldForSword();
        ask(bo, "trade.confirm", confirmation(bo));
        bo.close(true);
        cluster.advance(1000);

        assertThat(ask(al, "trade.confirm", confirmation(al))).isEqualTo("not_found");
        cluster.advance(120_000);
        assertThat(shown(al).get("state").asString()).isEqualTo("expired");
        bo.logIn();
        cluster.advance(1000);
        assertThat(ask(al, "trade.open", partner(bo))).isEqualTo("ok");
        assertNothingMoved();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTraderWhoDisconnectsAsTheOtherConfirmsMovesWithItOrNotAtAll(boolean leaves) {
        open();
        offerGoldForSword();
        ask(bo, "trade.confirm", confirmation(bo));

        bo.close(leaves);
        assertThat(ask(al, "trade.confirm", confirmation(al))).isEqualTo("ok");

        assertThat(uniques(al)).contains(sword);
        assertThat(held(bo)).isEqualTo(Map.of("gold", 17L));
    }

    @Test
    void manyUsesOfOnePotionAtOnceUseItOnce() {
        ask(al, "get", "{'asset':'potion','amount':1}");

        List<Long> uses = LongStream.range(0, 40)
                .mapToObj(i -> send(al, "use", "{'asset':'potion','amount':1}"))
                .toList();
        cluster.advance(5000);

        assertThat(uses)
                .map(id -> SandboxWorld.outcome(al, id))
                .containsOnlyOnce("ok")
                .containsOnly("ok", "not_enough");
    }

    private void open() {
        assertThat(List.of(ask(al, "trade.open", partner(bo)), ask(bo, "trade.accept", "")))
                .containsOnly("ok");
    }

    private void offerGoldForSword() {
        assertThat(List.of(
                        ask(al, "trade.offer", "{'currencies':{'gold':7}}"),
                        ask(bo, "trade.offer", "{'uniques':['" + sword + "']}")))
                .containsOnly("ok");
    }

    private List<String> states() {
        return Stream.of(al, bo)
                .map(player -> shown(player).get("state").asString())
                .toList();
    }

    private void assertNothingMoved() {
        assertThat(List.of(held(al), held(bo))).isEqualTo(before);
    }

    private void assertExchangedOnce() {
        assertThat(states()).containsOnly("completed");
        assertThat(held(al)).containsEntry("gold", 3L).containsEntry("sword#" + sword, 1L);
        assertThat(held(bo)).isEqualTo(Map.of("gold", 17L));
        assertThat(cluster.store().ledger())
                .filteredOn(commit -> commit.getReason().equals("trade"))
                .hasSize(1);
    }
}
