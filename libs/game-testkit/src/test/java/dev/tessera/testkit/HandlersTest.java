package dev.tessera.testkit;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.game.Audience;
import dev.tessera.game.EntityId;
import dev.tessera.game.Game;
import dev.tessera.game.Live;
import dev.tessera.protocol.play.Reply;
import dev.tessera.simulation.Limits;
import dev.tessera.simulation.rules.GameRules;
import dev.tessera.testkit.Sandbox.Attack;
import dev.tessera.testkit.Sandbox.Count;
import dev.tessera.testkit.Sandbox.Fail;
import dev.tessera.testkit.Sandbox.Health;
import dev.tessera.testkit.Sandbox.Poke;
import dev.tessera.testkit.Sandbox.Rang;
import dev.tessera.testkit.Sandbox.Remind;
import dev.tessera.testkit.Sandbox.Tally;
import dev.tessera.testkit.Sandbox.Thoughts;
import dev.tessera.testkit.internal.FakeConnection;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HandlersTest extends SandboxWorld {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRefusalOrAnExceptionDiscardsAllThatTheHandlerDid(boolean byRefusal) {
        cluster.strict = false;
        TestPlayer al = world.join("Al");

        assertThatThrownBy(() -> al.request(new Fail(byRefusal)))
                .hasMessageStartingWith(byRefusal ? "no:" : "game_error:");

        world.advance(ofSeconds(1));
        assertThat(world.get(al.id(), Health.class)).isEqualTo(new Health(50));
        assertThat(world.entities("wolf")).hasSize(1);
        assertThat(al.events(Rang.class)).isEmpty();
        assertThat(al.balance("gold")).isZero();
        assertThat(al.request(new Tally(Optional.empty()), Count.class)).isEqualTo(new Count(1));
    }

    @Test
    void aHandlersExceptionFailsTheTestAndNamesTheHandler() {
        TestPlayer al = world.join("Al");
        assertThatThrownBy(() -> al.request(new Fail(false)))
                .hasMessageContainingAll("player.onRequest(Fail)", "a bug");
    }

    @Test
    void reachAndCooldownAreChecked() {
        EntityId near = world.spawn("wolf", 7, 5);
        EntityId far = world.spawn("wolf", 9, 5);
        EntityId unseen = world.spawn("wolf", 30, 5);
        TestPlayer al = world.join("Al");

        assertThatThrownBy(() -> al.request(new Attack(far))).hasMessageStartingWith("too_far");
        assertThatThrownBy(() -> al.request(new Attack(unseen))).hasMessageStartingWith("not_found");
        assertThatThrownBy(() -> al.request(new Attack(al.id()))).hasMessageStartingWith("not_found");
        al.request(new Attack(near));
        assertThatThrownBy(() -> al.request(new Attack(near))).hasMessageStartingWith("cooling_down");
        world.advance(ofSeconds(1));
        al.request(new Attack(near));

        assertThat(world.get(near, Health.class)).isEqualTo(new Health(10));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            earn   | {}                          | bad_arguments   | gold is missing
            earn   | {"gold":null}               | bad_arguments   | gold is missing
            earn   | {"gold":1.5}                | bad_arguments   | gold
            earn   | {"gold":"7"}                | bad_arguments   | gold
            earn   | {"gold":99999999999999999999} | bad_arguments | gold
            earn   | {"gold":0}                  | bad_amount      | whole number
            earn   | {"gold":-5}                 | bad_amount      | whole number
            earn   | {"gold":9007199254740992}   | bad_amount      | whole number
            earn   | [1]                         | bad_arguments   | not a JSON object
            earn   | {"gold":                    | bad_arguments   | not JSON
            attack | {"target":"wolf"}           | bad_arguments   | target
            attack | {"target":{"value":1}}      | bad_arguments   | target
            heal   | {"points":99}               | unknown_request | heal
            """)
    void badRequestsAreRefusedWithTheirCause(String name, String args, String code, String cause) {
        FakeConnection al = enter("Al", 5, 5);

        Reply.Error error = ask(al, name, args).getError();

        assertThat(error.getCode()).isEqualTo(code);
        assertThat(error.getDetail()).contains(cause);
        assertThat(held(al, "gold")).isZero();
    }

    @Test
    void optionalAndUnknownArgumentsAreFineButDeepNestingIsNot() {
        FakeConnection al = enter("Al", 5, 5);

        assertThat(ask(al, "tally", "").getResult().toStringUtf8()).isEqualTo("{\"value\":1}");
        assertThat(ask(al, "tally", "{\"by\":2,\"later\":true}").getResult().toStringUtf8())
                .isEqualTo("{\"value\":3}");
        assertThat(ask(al, "tally", "{\"a\":" + "[".repeat(5000) + "]".repeat(5000) + "}")
                        .getError()
                        .getDetail())
                .contains(Limits.JSON_DEPTH + " levels");
    }

    @Test
    void aTimerFiresOnceWhenDueAlsoAcrossALogout() {
        TestPlayer al = world.join("Al");
        al.request(new Remind(2000));
        al.request(new Remind(10_000));

        world.advance(ofMillis(1800));
        assertThat(al.events(Rang.class)).isEmpty();
        world.advance(ofMillis(100));
        assertThat(al.events(Rang.class)).hasSize(1);

        al.logOut();
        world.advance(ofSeconds(20));
        al.logIn();
        assertThat(al.events(Rang.class)).hasSize(2);
    }

    @Test
    void periodicHandlersSleepUntilAPlayerSeesTheEntity() {
        EntityId wolf = world.entities("wolf").get(0).id();
        world.join("Al", 5, 5);
        assertThat(world.advance(ofSeconds(5)).get(wolf, Thoughts.class).count())
                .isZero();

        world.join("Bo", 35, 5);
        assertThat(world.advance(ofSeconds(5)).get(wolf, Thoughts.class).count())
                .isEqualTo(10);
    }

    @Test
    void mistakesInADefinitionAreNamed() {
        record Plain(int value) {}
        Game unmarked = rules -> rules.player().has(new Plain(1));
        Game twice = rules -> rules.player().on(Plain.class, (me, it) -> {}).on(Plain.class, (me, it) -> {});
        Game monsterRequest = rules -> rules.kind("wolf").onRequest(Plain.class, (me, it) -> {});

        assertThatThrownBy(() -> TestWorld.of(unmarked)).hasMessageContainingAll("Plain", "@Live");
        assertThatThrownBy(() -> TestWorld.of(twice)).hasMessageContaining("player.on(Plain) is defined twice");
        assertThatThrownBy(() -> TestWorld.of(monsterRequest)).hasMessageContaining("players only");
    }

    @Test
    void anErrorThatIsNoExceptionFailsOnlyItsHandler() {
        record Hoard() {}
        TestWorld greedy = TestWorld.of(rules -> rules.player()
                .onRequest(Hoard.class, (me, hoard) -> me.require(new long[Integer.MAX_VALUE].length > 0, "no")));
        greedy.cluster.strict = false;

        assertThatThrownBy(() -> greedy.join("Al").request(new Hoard())).hasMessageStartingWith("game_error");
    }

    @Test
    void halfACharacterInAVisibleRecordBecomesAQuestionMark() {
        @Live(Audience.EVERYONE)
        record Motto(String text) {}
        var initial = GameRules.of(rules -> rules.player().has(new Motto("a😀".substring(0, 2))))
                .player()
                .initialState()
                .get(0);

        assertThat(List.of(initial.json(), initial.fields())).containsExactly("{\"text\":\"a?\"}", "[\"a?\"]");
    }

    @Test
    void entitiesThatNobodySeesAreNotLookedAtUntilATimerIsDue() {
        EntityId wolf = world.entities("wolf").get(0).id();
        TestPlayer al = world.join("Al");
        al.request(new Poke(wolf, 30));

        world.advance(ofSeconds(2));
        assertThat(cluster.run(YARD).cell.scope().entities().agenda().awake())
                .map(it -> it.id)
                .containsExactly(al.id().value());
        assertThat(world.advance(ofSeconds(28)).get(wolf, Health.class)).isEqualTo(new Health(30));
    }
}
