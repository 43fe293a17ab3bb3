package dev.tessera.testkit;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.game.EntityId;
import dev.tessera.game.Point;
import dev.tessera.protocol.snapshot.DecodedView;
import dev.tessera.protocol.world.Census;
import dev.tessera.testkit.Sandbox.Attack;
import dev.tessera.testkit.Sandbox.Call;
import dev.tessera.testkit.Sandbox.Drink;
import dev.tessera.testkit.Sandbox.Health;
import dev.tessera.testkit.Sandbox.Jump;
import dev.tessera.testkit.Sandbox.Poke;
import dev.tessera.testkit.Sandbox.Remind;
import dev.tessera.testkit.Sandbox.Stomp;
import dev.tessera.testkit.Sandbox.Take;
import dev.tessera.testkit.Sandbox.Tally;
import dev.tessera.testkit.Sandbox.Thoughts;
import dev.tessera.testkit.internal.FakeConnection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The yard is cut at x = 20. */
class BordersTest extends SandboxWorld {
    private static final long EAST = 3;

    BordersTest() {
        world.withBorderAtX(20);
    }

    @Test
    void aKillAcrossABorderPaysOnceDespiteACrash() {
        EntityId wolf = world.spawn("wolf", 21, 5, new Health(10));
        TestPlayer al = world.join("Al", 19, 5);
        assertThat(cluster.cellOf(wolf.value()))
                .isNotEqualTo(cluster.cellOf(al.id().value()));

        al.request(new Attack(wolf));
        world.crashBeforeCheckpoint(wolf).advance(ofSeconds(1));
        assertThat(world.get(wolf, Health.class)).isEqualTo(new Health(10));
        al.request(new Attack(wolf));

        assertThat(al.balance("gold")).isEqualTo(5);
        assertThat(world.advance(ofSeconds(30)).get(wolf, Health.class)).isEqualTo(new Health(30));
    }

    @Test
    void atACornerAllFourSeeEachOtherAndAnAreaEffectHitsEachOnce() {
        world.withBorderAtY(5);
        List<TestPlayer> four = List.of(
                world.join("Al", 19, 4), world.join("Bo", 21, 4), world.join("Cy", 19, 6), world.join("Di", 21, 6));
        assertThat(four).map(it -> cluster.cellOf(it.id().value())).doesNotHaveDuplicates();

        four.forEach(player -> player.request(new Stomp()));

        for (TestPlayer player : four) {
            assertThat(four.stream().filter(other -> player.sees(other.id()))).hasSize(3);
            assertThat(world.get(player.id(), Health.class)).isEqualTo(new Health(47));
        }
    }

    @Test
    void twoInDifferentCellsWhoLandTheLastHitInOneTickHaveOneWinner() {
        EntityId wolf = world.spawn("wolf", 21, 5, new Health(10));
        List<FakeConnection> both = List.of(enter("Al", 19, 5), enter("Bo", 23, 5));

        List<Long> attacks =
                both.stream().map(player -> send(player, new Attack(wolf))).toList();
        cluster.advance(500);

        assertThat(List.of(outcome(both.get(0), attacks.get(0)), outcome(both.get(1), attacks.get(1))))
                .containsOnly("ok");
        assertThat(both).map(player -> held(player, "gold")).containsExactlyInAnyOrder(5L, 0L);
    }

    @Test
    void twoInDifferentCellsWhoTakeOneDropInOneTickHaveOneWinner() {
        EntityId bone = world.spawn("bone", 21, 5);
        List<FakeConnection> both = List.of(enter("Al", 19, 5), enter("Bo", 23, 5));

        List<Long> takes =
                both.stream().map(player -> send(player, new Take(bone))).toList();
        cluster.advance(500);

        assertThat(List.of(outcome(both.get(0), takes.get(0)), outcome(both.get(1), takes.get(1))))
                .containsOnlyOnce("ok")
                .doesNotContain("unanswered");
        assertThat(both).map(player -> held(player, "gold")).containsExactlyInAnyOrder(1L, 0L);
        assertThat(both).allMatch(player -> player.view().others().size() == 1);
    }

    @Test
    void aCrossingLosesNoInputSnapshotRequestOrTimerAndShowsNobodyAnEnterOrALeave() {
        FakeConnection al = enter("Al", 18, 5);
        FakeConnection bo = enter("Bo", 19, 3);
        FakeConnection cy = enter("Cy", 24, 3);
        // In Al's view from the start, and at the crossing too far off to enter it anew.
        EntityId behind = world.spawn("wolf", 11.5, 5);
        cluster.tick();
        send(al, new Remind(1000));
        List<DecodedView> views = new ArrayList<>();
        List.of(al, bo, cy).forEach(player -> player.watch(views::add));

        List<Long> tallies = new ArrayList<>();
        for (int tick = 0; tick < 12; tick++) {
            al.input(tick < 10 ? 1 : 0, 0);
            tallies.add(send(al, new Tally(Optional.empty())));
            send(bo, new Poke(id(al), 1));
            cluster.tick();
            assertThat(al.view().x()).isEqualTo(Math.min(23, 18.5 + tick * 0.5));
        }
        cluster.tick();

        assertThat(cluster.cellOf(al.character())).isEqualTo(EAST);
        assertThat(views)
                .hasSize(3 * 13)
                .allMatch(view -> view.entered().isEmpty() && view.left().isEmpty());
        assertThat(al.view().others()).anyMatch(other -> other.id() == behind.value());
        assertThat(tallies)
                .map(id -> al.reply(id).orElseThrow().getResult().toStringUtf8())
                .isEqualTo(IntStream.rangeClosed(1, 12)
                        .mapToObj(n -> "{\"value\":" + n + "}")
                        .toList());
        assertThat(state(al, Health.class)).isEqualTo(new Health(50 - 12));
        assertThat(al.events()).extracting("name").containsExactly("wallet.changed", "rang");
    }

    @Test
    void aCooldownAndACommitInFlightGoAlong() {
        EntityId wolf = world.spawn("wolf", 22, 4);
        FakeConnection al = enter("Al", 19.5, 5);
        for (int step = 0; step < 4; step++) {
            al.input(1, 0);
            cluster.tick();
        }
        cluster.save();
        cluster.network().store(YARD).delayMillis = 100;
        long drink = send(al, new Drink());
        long attack = send(al, new Attack(wolf));
        al.input(1, 0);
        cluster.advance(500);
        long again = send(al, new Attack(wolf));
        cluster.tick();

        assertThat(cluster.cellOf(al.character())).isEqualTo(EAST);
        assertThat(List.of(outcome(al, drink), outcome(al, attack), outcome(al, again)))
                .containsExactly("ok", "ok", "cooling_down");
        assertThat(held(al, "potion")).isEqualTo(2);
        assertThat(state(al, Health.class)).isEqualTo(new Health(80));
    }

    @Test
    void pacingOnTheLineDoesNotFlap() {
        FakeConnection al = enter("Al", 18.5, 5);
        long epoch = cluster.store().stored(al.character()).epoch();

        for (int tick = 0; tick < 120; tick++) {
            al.input(tick / 6 % 2 == 0 ? 1 : -1, 0);
            cluster.tick();
        }

        assertThat(cluster.store().stored(al.character()).epoch()).isEqualTo(epoch);
    }

    @Test
    void aMonsterThatOnlyAGhostSeesThinksAndKeepsItsGoalAndTransientStateAcrossTheBorder() {
        EntityId wolf = world.spawn("wolf", 24, 5);
        TestPlayer al = world.join("Al", 16, 5);
        int thoughts = world.advance(ofSeconds(5)).get(wolf, Thoughts.class).count();
        assertThat(thoughts).isGreaterThanOrEqualTo(10);

        al.request(new Call(wolf));
        world.advance(ofSeconds(2));

        assertThat(cluster.cellOf(wolf.value())).isEqualTo(YARD);
        assertThat(world.entity(wolf).position()).isEqualTo(al.position());
        assertThat(world.get(wolf, Thoughts.class).count()).isGreaterThanOrEqualTo(thoughts + 4);
    }

    static Stream<Arguments> moments() {
        return Stream.of(YARD, EAST).flatMap(cell -> IntStream.range(0, 16).mapToObj(tick -> Arguments.of(cell, tick)));
    }

    @ParameterizedTest(name = "cell {0} dies on tick {1}")
    @MethodSource("moments")
    void aZoneThatDiesInTheMiddleOfAHandoffLeavesOneRealAndNoGhostBehind(long cell, int deathTick) {
        FakeConnection al = enter("Al", 19.5, 5);
        EntityId wolf = world.spawn("wolf", 19.5, 4);
        FakeConnection bo = enter("Bo", 39, 4);
        List.of(YARD, EAST).forEach(it -> cluster.network().store(it).delayMillis = 100);
        send(bo, new Call(wolf));

        for (int tick = 0; tick < 60; tick++) {
            if (tick == deathTick) {
                cluster.crash(cell);
            }
            al.input(1, 0);
            cluster.tick();
        }
        send(bo, new Call(wolf));
        al.close(true);
        cluster.advance(8000);

        assertThat(cluster.reals().filter(it -> it.id == wolf.value()))
                .singleElement()
                .matches(it -> it.x > 38);
        assertThat(cluster.store().stored(al.character()).present()).isFalse();
        assertThat(cluster.run(EAST).cell.scope().entities().ghosts()).isEmpty();
        assertThat(cluster.run(YARD).cell.scope().entities().ghosts())
                .allMatch(
                        ghost -> ghost.position().equals(cluster.real(ghost.id).position()));
    }

    @Test
    void whileANeighbourIsDeadItsGhostsStandThenGoAndThoseWhoWalkThereStayInTheirCell() {
        EntityId wolf = world.spawn("wolf", 24, 3);
        TestPlayer al = world.join("Al", 19, 5);
        cluster.zones().kill(EAST);

        assertThat(al.walk(1, 0, ofSeconds(2)).position()).isEqualTo(new Point(29, 5));
        assertThat(al.sees(wolf)).isTrue();
        world.advance(ofSeconds(4));
        assertThat(al.sees(wolf)).isFalse();

        cluster.place(EAST);
        world.advance(ofMillis(300));
        assertThat(al.sees(wolf)).isTrue();
        assertThat(cluster.cellOf(al.id().value())).isEqualTo(EAST);
    }

    @Test
    void messagesReachTheirTargetOnceThroughItsDrainAndALostLink() {
        FakeConnection al = enter("Al", 2, 5);
        FakeConnection bo = enter("Bo", 39, 5);
        for (int tick = 0; tick < 30; tick++) {
            send(al, new Poke(id(bo), 1));
            cluster.network().border(EAST, YARD).cut = tick > 3 && tick < 12;
            cluster.network().border(YARD, EAST).cut = tick > 15 && tick < 25;
            if (tick % 7 == 0) {
                cluster.drain(tick % 2 == 0 ? EAST : YARD);
            }
            cluster.tick();
        }
        cluster.advance(1000);

        assertThat(state(bo, Health.class)).isEqualTo(new Health(20));
    }

    @Test
    void aTeleportIntoAnotherCellNeverShowsItEmpty() {
        FakeConnection al = enter("Al", 2, 5);
        List<DecodedView> views = new ArrayList<>();
        al.watch(views::add);
        cluster.network().border(EAST, YARD).delayMillis = 60;

        send(al, new Jump(37, 5));
        cluster.advance(600);

        assertThat(views)
                .hasSizeGreaterThan(3)
                .allMatch(view -> view.x() == 37 && view.others().size() == 1);
    }

    @Test
    void aCellProposesTheLineThatHalvesItsLoadThroughAGapIfThereIsOne() {
        for (double x : new double[] {1, 1, 2, 2, 17, 17, 18, 18, 18}) {
            enter("P", x, 5);
        }

        Census census = cluster.run(YARD).cell.census();

        assertThat(census.getLoad()).isEqualTo(9);
        assertThat(List.of(census.getX().getAt(), census.getX().getAstride())).containsExactly(10.0, 0.0);
        assertThat(census.getY().getAstride()).isEqualTo(9);
    }

    @Test
    void aPlayerWhoseHandlerKeepsWritingToNobodyStillLeaves() {
        record Ping() {}
        TestWorld pinging = TestWorld.of(rules -> rules.player()
                        .on(Ping.class, (me, ping) -> {})
                        .every(ofSeconds(1), me -> me.send(new EntityId(1), new Ping())))
                .withBorderAtX(20);
        TestPlayer al = pinging.join("Al");
        pinging.advance(ofSeconds(2));

        al.logOut();

        assertThat(pinging.advance(ofSeconds(4)).entities("player")).isEmpty();
    }
}
