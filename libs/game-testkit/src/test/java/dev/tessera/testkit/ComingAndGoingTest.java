package dev.tessera.testkit;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.UnknownFieldSet;
import dev.tessera.game.EntityId;
import dev.tessera.game.Point;
import dev.tessera.protocol.state.LiveState;
import dev.tessera.simulation.cell.Cell;
import dev.tessera.testkit.Sandbox.Count;
import dev.tessera.testkit.Sandbox.Descend;
import dev.tessera.testkit.Sandbox.Earn;
import dev.tessera.testkit.Sandbox.Health;
import dev.tessera.testkit.Sandbox.Poke;
import dev.tessera.testkit.Sandbox.Rang;
import dev.tessera.testkit.Sandbox.Remind;
import dev.tessera.testkit.Sandbox.Tally;
import dev.tessera.testkit.internal.FakeConnection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ComingAndGoingTest extends SandboxWorld {
    @Test
    void aPortalTakesAPlayerWithItsStateAndTimers() {
        TestPlayer al = world.join("Al", 5, 2);
        TestPlayer bo = world.join("Bo");
        bo.request(new Poke(al.id(), 8));
        al.request(new Remind(1500));

        al.walk(0, -1, ofMillis(100));
        world.advance(ofSeconds(2));

        assertThat(al.map()).isEqualTo("cellar");
        assertThat(al.position()).isEqualTo(new Point(3, 2));
        assertThat(world.get(al.id(), Health.class)).isEqualTo(new Health(42));
        assertThat(al.events(Rang.class)).hasSize(1);
        assertThat(bo.sees(al.id())).isFalse();
    }

    @Test
    void requestsSentAllThroughATransferApplyOnceEachInOrder() {
        FakeConnection al = enter("Al", 5, 3);
        List<Long> tallies = new ArrayList<>();
        for (int tick = 0; tick < 10; tick++) {
            al.input(0, tick < 3 ? -1 : 0);
            tallies.add(send(al, new Tally(Optional.empty())));
            send(al, new Earn(1));
            cluster.tick();
        }
        cluster.advance(500);

        assertThat(al.map()).isEqualTo("cellar");
        assertThat(tallies.stream()
                        .map(id -> cluster.rules()
                                .codec()
                                .decode(al.reply(id).orElseThrow().getResult(), Count.class)
                                .value()))
                .containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
        assertThat(held(al, "gold")).isEqualTo(10);
    }

    @Test
    void withNoAnswerFromWorldThePlayerStaysIsToldAndGoesLater() {
        cluster.host().losesTransfers = true;
        FakeConnection al = enter("Al", 5, 1);
        cluster.advance(3100);
        assertThat(al.map()).isEqualTo("yard");
        assertThat(al.events()).extracting("name").contains("transfer.failed");

        cluster.host().losesTransfers = false;
        cluster.advance(3500);
        assertThat(al.map()).isEqualTo("cellar");
    }

    @Test
    void aDisconnectInTheMiddleOfATransferLeavesOneCharacterInOnePlace() {
        FakeConnection al = enter("Al", 5, 2);
        TestPlayer bo = world.join("Bo");
        al.input(0, -1);
        cluster.tick();
        al.close(false);

        cluster.advance(1000);
        assertThat(bo.sees(id(al))).isFalse();
        assertThat(cluster.reals().filter(entity -> entity.id == al.character()))
                .hasSize(1);
        assertThat(cluster.cellOf(al.character())).isEqualTo(CELLAR);

        cluster.advance(20_000);
        assertThat(cluster.store().stored(al.character()).present()).isFalse();
    }

    @Test
    void aDroppedPlayerStaysForTheGracePeriodWhichAMoveOfItsCellDoesNotRenew() {
        FakeConnection al = enter("Al", 5, 5);
        TestPlayer bo = world.join("Bo");
        al.close(false);

        cluster.advance(10_000);
        cluster.drain(YARD);
        cluster.advance(9800);
        assertThat(bo.sees(id(al))).isTrue();
        cluster.advance(400);
        assertThat(bo.sees(id(al))).isFalse();
    }

    @Test
    void aSecondLoginReplacesTheFirstWhoseLaterCloseHarmsNothing() {
        FakeConnection first = enter("Al", 5, 5);
        ask(first, "tally", "");
        FakeConnection second = cluster.connect(first.character());
        second.logIn();
        cluster.tick();
        first.close(true);
        cluster.advance(1000);

        assertThat(first.goodbye()).isEqualTo("replaced");
        assertThat(ask(second, "tally", "").getResult().toStringUtf8())
                .as("request 1 of a new session")
                .isEqualTo("{\"value\":2}");
    }

    @Test
    void aDrainKeepsTheExactStateAndLosesNoInputOrMessage() {
        FakeConnection al = enter("Al", 5, 5);
        EntityId wolf = world.entities("wolf").get(0).id();
        for (int tick = 0; tick < 12; tick++) {
            al.input(1, 0);
            send(al, new Poke(wolf, 1));
            cluster.tick();
            if (tick % 3 == 0) {
                cluster.drain(YARD);
            }
        }
        cluster.advance(500);

        assertThat(al.view().x()).isEqualTo(11);
        assertThat(world.get(wolf, Health.class)).isEqualTo(new Health(18));
        assertThat(world.entities("wolf")).hasSize(1);
    }

    @Test
    void aCrashAtAnyMomentRewindsLessThanASecond() {
        FakeConnection al = enter("Al", 1, 5);
        for (int ticks = 1; ticks <= 11; ticks++) {
            for (int i = 0; i < ticks; i++) {
                al.input(1, 0);
                cluster.tick();
            }
            double before = al.view().x();
            cluster.crash(YARD);
            cluster.tick();
            assertThat(before - al.view().x()).isBetween(0.0, 2.5);
        }
    }

    @Test
    void aZoneThatRunsOnAfterLosingItsCellIsRefusedAndStops() {
        FakeConnection al = enter("Al", 5, 5);
        Cell zombie = cluster.run(YARD).cell;
        long earn = send(al, new Earn(3));
        cluster.place(YARD);

        cluster.advance(600);

        assertThat(zombie.hasEnded()).isTrue();
        assertThat(outcome(al, earn)).isEqualTo("ok");
        assertThat(held(al, "gold")).isEqualTo(3);
    }

    @Test
    void whatThisVersionDoesNotKnowOfARecordIsStoredAgain() throws InvalidProtocolBufferException {
        TestPlayer al = world.join("Al").logOut();
        UnknownFieldSet future = UnknownFieldSet.newBuilder()
                .addField(99, UnknownFieldSet.Field.newBuilder().addVarint(7).build())
                .build();
        cluster.store()
                .overwrite(
                        al.id().value(),
                        stored(al).toBuilder()
                                .putRecords("health", ByteString.copyFromUtf8("{\"points\":9,\"shield\":[1]}"))
                                .putRecords("count", ByteString.copyFromUtf8("{}"))
                                .putRecords("pet", ByteString.copyFromUtf8("{\"name\":\"Rex\"}"))
                                .setUnknownFields(future)
                                .build()
                                .toByteString());

        al.logIn().request(new Poke(al.id(), 2));
        al.logOut();

        assertThat(stored(al).getRecordsOrThrow("health").toStringUtf8()).isEqualTo("{\"points\":7,\"shield\":[1]}");
        assertThat(stored(al).getRecordsOrThrow("count").toStringUtf8()).isEqualTo("{\"value\":0}");
        assertThat(stored(al).getRecordsOrThrow("pet").toStringUtf8()).isEqualTo("{\"name\":\"Rex\"}");
        assertThat(stored(al).getUnknownFields()).isEqualTo(future);
    }

    @Test
    void aDamagedOrNewerRecordIsRefusedReportedAndLeftAsItIs() throws InvalidProtocolBufferException {
        TestPlayer al = world.join("Al").logOut();
        LiveState sound = stored(al);
        List<ByteString> unusable = List.of(
                ByteString.copyFromUtf8("not protobuf"),
                sound.toBuilder().setFormat(2).build().toByteString(),
                sound.toBuilder()
                        .putRecords("health", ByteString.copyFromUtf8("{\"points\":\"x\"}"))
                        .build()
                        .toByteString());

        for (ByteString state : unusable) {
            cluster.store().overwrite(al.id().value(), state);
            FakeConnection attempt = cluster.connect(al.id().value());
            attempt.logIn();
            cluster.advance(1000);

            assertThat(attempt.goodbye()).isEqualTo("damaged_record");
            assertThat(cluster.store().stored(al.id().value()).state()).isEqualTo(state);
            assertThat(cluster.store().stored(al.id().value()).present()).isFalse();
        }
        assertThat(cluster.host().damage).hasSize(3).anyMatch(cause -> cause.contains("format 2"));
    }

    private LiveState stored(TestPlayer player) throws InvalidProtocolBufferException {
        return LiveState.parseFrom(cluster.store().stored(player.id().value()).state());
    }

    @Test
    void aWantedTransferOutlastsADrain() {
        TestPlayer al = world.join("Al");
        cluster.host().losesTransfers = true;
        al.request(new Descend());

        cluster.drain(YARD);
        cluster.host().losesTransfers = false;
        world.advance(ofSeconds(1));

        assertThat(al.map()).isEqualTo("cellar");
    }
}
