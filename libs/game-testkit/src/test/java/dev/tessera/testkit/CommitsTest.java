package dev.tessera.testkit;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.game.EntityId;
import dev.tessera.protocol.Ids;
import dev.tessera.protocol.play.Request;
import dev.tessera.simulation.Limits;
import dev.tessera.testkit.Sandbox.Attack;
import dev.tessera.testkit.Sandbox.Broke;
import dev.tessera.testkit.Sandbox.Buy;
import dev.tessera.testkit.Sandbox.Count;
import dev.tessera.testkit.Sandbox.Drink;
import dev.tessera.testkit.Sandbox.Earn;
import dev.tessera.testkit.Sandbox.Health;
import dev.tessera.testkit.Sandbox.Level;
import dev.tessera.testkit.Sandbox.LevelUp;
import dev.tessera.testkit.Sandbox.Pay;
import dev.tessera.testkit.Sandbox.Poke;
import dev.tessera.testkit.Sandbox.Pray;
import dev.tessera.testkit.Sandbox.Tally;
import dev.tessera.testkit.internal.FakeConnection;
import dev.tessera.testkit.internal.StoreLink.Fault;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CommitsTest extends SandboxWorld {
    @Test
    void aKillPaysOnceDespiteACrash() {
        EntityId wolf = world.spawn("wolf", 7, 5, new Health(10));
        TestPlayer al = world.join("Al");
        al.request(new Attack(wolf));
        assertThat(al.balance("gold")).isEqualTo(5);

        world.crashBeforeCheckpoint(wolf).advance(ofSeconds(1));
        assertThat(world.get(wolf, Health.class)).isEqualTo(new Health(10));
        al.request(new Attack(wolf));
        assertThat(al.balance("gold")).isEqualTo(5);

        assertThat(world.advance(ofSeconds(30)).get(wolf, Health.class)).isEqualTo(new Health(30));
        al.request(new Poke(wolf, 30));
        assertThat(al.balance("gold")).as("the next life pays again").isEqualTo(10);
    }

    @Test
    void aPotionDrunkWhileBeingHitHealsOnceWhenTheZoneCrashesJustAfterTheCommit() {
        TestPlayer al = world.join("Al");
        TestPlayer bo = world.join("Bo");
        bo.request(new Poke(al.id(), 7));
        al.request(new Drink());

        world.crashBeforeCheckpoint(al.id()).advance(ofSeconds(1));
        world.crashBeforeCheckpoint(al.id()).advance(ofSeconds(1));

        assertThat(al.balance("potion")).isEqualTo(2);
        assertThat(world.get(al.id(), Health.class)).isEqualTo(new Health(50 - 7 + 30));
        assertThat(cluster.store().holder(al.id().value()).getNoticesMap()).isEmpty();
    }

    @Test
    void manyUsesOfAFewPotionsUseEachOnce() {
        FakeConnection al = enter("Al", 5, 5);
        List<Long> requests =
                Stream.generate(() -> send(al, new Drink())).limit(100).toList();

        cluster.advance(2000);

        assertThat(requests.subList(0, 3)).allMatch(id -> outcome(al, id).equals("ok"));
        assertThat(requests.subList(3, 100)).allMatch(id -> outcome(al, id).equals("not_enough"));
        assertThat(state(al, Health.class)).isEqualTo(new Health(50 + 3 * 30));
    }

    @Test
    void aCommitIsRefusedWholeAndSaysSo() {
        TestPlayer al = world.join("Al");
        al.request(new Earn(10));

        assertThatThrownBy(() -> al.request(new Buy(3))).hasMessageStartingWith("too_many");
        assertThatThrownBy(() -> al.request(new Buy(11))).hasMessageStartingWith("not_enough");

        assertThat(al.balance("gold")).isEqualTo(10);
        assertThat(al.balance("potion")).isEqualTo(3);
        assertThat(al.events(Broke.class)).hasSize(2);
    }

    @Test
    void aRequestWhoseReplyDiedWithItsZoneGetsItsFirstOutcomeThoughItCouldNotSucceedAgain() {
        FakeConnection al = enter("Al", 5, 5);
        FakeConnection bo = enter("Bo", 6, 5);
        ask(al, "earn", "{\"gold\":10}");
        cluster.save();

        cluster.run(YARD).link.holdCheckpoints(true);
        long pay = send(al, new Pay(id(bo), 10));
        cluster.run(YARD).link.fault = Fault.LOSES_REPLIES;
        cluster.tick();
        assertThat(outcome(al, pay)).isEqualTo("unanswered");
        cluster.crash(YARD);
        cluster.advance(300);

        assertThat(outcome(al, pay)).isEqualTo("ok");
        assertThat(held(al, "gold")).isZero();
        assertThat(held(bo, "gold")).isEqualTo(10);
    }

    @Test
    void aGiftStaysGivenWhenTheTakerLogsInAgainAndTheGiversZoneDies() {
        TestPlayer al = world.join("Al");
        TestPlayer bo = world.join("Bo");
        al.request(new Earn(9));
        al.request(new Pay(bo.id(), 9));
        bo.logOut().logIn();

        world.crashBeforeCheckpoint(al.id());

        assertThat(List.of(al.balance("gold"), bo.balance("gold"))).containsExactly(0L, 9L);
        assertThatThrownBy(() -> al.request(new Pay(bo.id(), 9))).hasMessageStartingWith("too_poor");
    }

    @Test
    void withoutTheStorePlayGoesOnAndCommitsFailRetryably() {
        FakeConnection al = enter("Al", 5, 5);
        cluster.run(YARD).link.fault = Fault.CUT;
        long underWay = send(al, new Earn(1));
        cluster.advance(1000);

        long refused = send(al, new Earn(10));
        long live = send(al, new Tally(Optional.empty()));
        al.input(1, 0);
        cluster.tick();
        assertThat(outcome(al, underWay)).isEqualTo("unanswered");
        assertThat(al.reply(refused).orElseThrow().getError().getRetryable()).isTrue();
        assertThat(outcome(al, live)).isEqualTo("ok");
        assertThat(al.view().x()).isEqualTo(5.5);

        cluster.run(YARD).link.fault = Fault.NONE;
        cluster.advance(300);
        assertThat(outcome(al, underWay)).isEqualTo("ok");
        assertThat(held(al, "gold")).isEqualTo(1);
    }

    @Test
    void aDurableRecordSurvivesACrashAndIsNotOverwrittenFromAStaleRead() {
        FakeConnection al = enter("Al", 5, 5);
        long first = send(al, new LevelUp());
        long second = send(al, new LevelUp());
        cluster.tick();
        cluster.crash(YARD);

        assertThat(List.of(outcome(al, first), outcome(al, second))).containsExactly("ok", "conflict");
        assertThat(state(al, Level.class)).isEqualTo(new Level(2));
    }

    @Test
    void startingAssetsArePaidOnce() {
        TestPlayer al = world.join("Al");
        al.request(new Drink());
        world.crashBeforeCheckpoint(al.id());
        al.logOut().logIn();

        assertThat(al.balance("potion")).isEqualTo(2);
    }

    @Test
    void aRepeatedRequestAppliesOnceAlsoAfterAResumeAndOnceItIsForgotten() {
        FakeConnection al = enter("Al", 5, 5);
        Request first = Request.newBuilder().setId(1).setName("tally").build();
        ask(al, "tally", "");

        al.close(false);
        al.resume();
        al.send(first);
        cluster.tick();
        assertThat(al.reply(1).orElseThrow().getResult().toStringUtf8()).isEqualTo("{\"value\":1}");

        for (int i = 0; i < Limits.REMEMBERED_REPLIES; i++) {
            ask(al, "tally", "");
        }
        al.send(first);
        cluster.tick();
        assertThat(outcome(al, 1)).isEqualTo("request_expired");
        assertThat(state(al, Count.class)).isEqualTo(new Count(1 + Limits.REMEMBERED_REPLIES));
    }

    @Test
    void theWalletListsCurrenciesAtZeroAndItemsApartAndTellsOfChanges() {
        FakeConnection al = enter("Al", 5, 5);
        assertThat(ask(al, "wallet.get", "").getResult().toStringUtf8())
                .isEqualTo("{\"balances\":{\"gold\":0},\"items\":{\"potion\":3},\"uniques\":[],"
                        + "\"containers\":{\"bag\":{\"capacity\":100,\"used\":1,\"items\":{\"potion\":3}}}}");

        ask(al, "earn", "{\"gold\":4}");

        assertThat(al.events()).last().satisfies(event -> {
            assertThat(event.getName()).isEqualTo("wallet.changed");
            assertThat(event.getData().toStringUtf8()).contains("\"gold\":4");
        });
    }

    @Test
    void theCommitOfAThenHandlerPaysOnceThoughACrashRunsTheHandlerAgain() {
        TestPlayer al = world.join("Al");
        al.request(new Pray(1));

        world.crashBeforeCheckpoint(al.id()).advance(ofSeconds(1));

        assertThat(al.balance("gold")).isEqualTo(1);
    }

    @Test
    void noThenIsLostWhileItsEntityHasTooManyCommitsUnderWay() {
        FakeConnection al = enter("Al", 5, 5);
        for (int i = 0; i < 3; i++) {
            send(al, new Pray(60));
        }

        cluster.advance(2000);

        assertThat(held(al, "gold")).isEqualTo(180);
    }

    @Test
    void aRequestOfASessionThatNoCheckpointKnewAppliesOnceAfterACrash() {
        FakeConnection al = enter("Al", 5, 5);
        ask(al, "earn", "{\"gold\":10}");
        cluster.save();
        cluster.run(YARD).link.holdCheckpoints(true);
        al.logIn();
        Request pay = Request.newBuilder()
                .setId(1)
                .setName("pay")
                .setArgs(cluster.rules().codec().encode(new Pay(new EntityId(Ids.thing(1, 999_999)), 10)))
                .build();
        al.send(pay);
        cluster.step();
        al.close(false);
        cluster.crash(YARD);
        cluster.advance(300);

        al.resume();
        al.send(pay);
        cluster.advance(300);

        assertThat(outcome(al, 1)).isEqualTo("ok");
        assertThat(held(al, "gold")).isZero();
    }
}
