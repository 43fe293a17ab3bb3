package dev.tessera.tests.gateway;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.protocol.link.Command;
import dev.tessera.tests.gateway.ScriptedZone.Seat;
import dev.tessera.tests.gateway.Stage.Actor;
import dev.tessera.tests.gateway.Stage.Visit;
import dev.tessera.tests.harness.TestService;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResumeTest extends OnStage {
    @Test
    void aResumeOnTheSameGatewayReplaysWhatTheClientMissed() {
        Actor actor = stage.actor();
        Visit first = dropAfter(actor, "heard", "lost on the way");
        first.seat().event("while parked");

        JsonClient client = JsonClient.resuming(stage.url(), first.token(), 1);
        Seat seat = stage.zone.nextAttach(actor.id);
        first.seat().event("just before the cell saw the resume");
        first.seat().goodbye("replaced");

        try (Visit second = actor.welcome(client, seat)) {
            assertThat(second.welcome().get("resumed").asBoolean()).isTrue();
            assertThat(second.welcome().get("refresh").asBoolean()).isFalse();
            assertThat(second.token()).isEqualTo(first.token());
            assertThat(seat.attach.getSession()).isEqualTo(first.seat().attach.getSession());
            assertThat(seat.attach.getConnection())
                    .isGreaterThan(first.seat().attach.getConnection());
            assertThat(events(client, 3))
                    .containsExactly("2 lost on the way", "3 while parked", "4 just before the cell saw the resume");
            second.provePlaying();
        }
    }

    @Test
    void aLastEventOfZeroReplaysTheFirst() {
        Actor actor = stage.actor();
        Visit first = dropAfter(actor, "lost on the way");

        try (Visit second = actor.welcome(JsonClient.resuming(stage.url(), first.token(), 0))) {
            assertThat(events(second.client(), 1)).containsExactly("1 lost on the way");
        }
    }

    @Test
    void aResumeWithoutALastEventGetsOnlyWhatWasNeverWritten() {
        Actor actor = stage.actor();
        Visit first = dropAfter(actor, "written");
        first.seat().event("while parked");

        JsonClient client = new JsonClient(stage.url()).send("{'hello':{'resumeToken':'%s'}}", first.token());

        try (Visit second = actor.welcome(client)) {
            assertThat(second.welcome().get("refresh").asBoolean()).isFalse();
            assertThat(events(client, 1)).containsExactly("2 while parked");
        }
    }

    @Test
    void aResumeElsewhereIsToldToRefreshAndNumberingGoesOn() {
        Actor actor = stage.actor();
        Visit first = dropAfter(actor, "one", "two");

        try (Visit second = actor.welcome(JsonClient.resuming(stage.strictUrl(), first.token(), 2))) {
            assertThat(second.welcome().get("resumed").asBoolean()).isTrue();
            assertThat(second.welcome().get("refresh").asBoolean()).isTrue();
            second.seat().event("three");
            assertThat(events(second.client(), 1)).containsExactly("3 three");
        }
    }

    @Test
    void aResumePastTheBufferIsToldToRefreshAndNumberingGoesOn() {
        Actor actor = stage.actor();
        Visit first = dropAfter(actor, "heard");
        first.seat().events(300, "flood", 0);

        try (Visit second = actor.welcome(JsonClient.resuming(stage.url(), first.token(), 1))) {
            assertThat(second.welcome().get("refresh").asBoolean()).isTrue();
            assertThat(events(second.client(), 256)).startsWith("2 flood").endsWith("257 flood");
            second.seat().event("live");
            assertThat(events(second.client(), 1)).containsExactly("258 live");
        }
    }

    @Test
    void aSessionWhoseCellMovedWhileItWasParkedIsToldToRefresh() {
        Actor actor = stage.actor();
        Visit first = dropAfter(actor);
        first.seat().reroute();

        try (Visit second = actor.welcome(JsonClient.resuming(stage.url(), first.token(), 0))) {
            assertThat(second.welcome().get("refresh").asBoolean()).isTrue();
        }
    }

    @Test
    void aParkedSessionIsForgottenAfterItsTimeAndCanStillBeResumed() {
        await().until(() -> Stage.metric(stage.strictGateway, "sessions") == 0);
        Actor actor = stage.actor();
        Visit first = actor.enter(stage.strictUrl());
        assertThat(Stage.metric(stage.strictGateway, "sessions")).isEqualTo(1);

        first.client().drop();

        await().until(() -> Stage.metric(stage.strictGateway, "sessions") == 0);
        try (Visit second = actor.welcome(JsonClient.resuming(stage.strictUrl(), first.token(), 0))) {
            assertThat(second.welcome().get("refresh").asBoolean()).isTrue();
        }
    }

    @Test
    void aResumeDropsOldInputsAndForwardsARepeatedRequestOnce() {
        Actor actor = stage.actor();
        Visit first = actor.enter(stage.url());
        first.client().send("{'input':{'seq':50,'dx':1}}").request(1, "buy");
        first.seat().commands.next(Command::hasRequest);
        first.client().drop();

        try (Visit second = actor.welcome(JsonClient.resuming(stage.url(), first.token(), 0))) {
            second.client().request(1, "buy");
            second.client().send("{'input':{'seq':1,'dx':1}}");

            assertThat(second.seat().commands.next().getRequest().getId()).isEqualTo(1);
            assertThat(second.seat().commands.next().getInput().getSeq()).isEqualTo(1);
            second.seat().reply(1);
            second.seat().snapshot(1, 1);
            second.client().expect("reply");
            second.client().expect("snapshot");
        }
    }

    @ParameterizedTest
    @CsvSource({"1000,true", "1001,true", "4000,false"})
    void theCloseCodeDecidesWhetherTheCharacterLeavesAtOnce(int code, boolean leaves) {
        Visit visit = stage.actor().enter(stage.url());

        visit.client().close(code);

        assertThat(visit.seat().detachLeaves()).isEqualTo(leaves);
        visit.client().await("closed");
    }

    @Test
    void aCloseWithNoCodeMakesTheCharacterLeave() throws IOException {
        Actor actor = stage.actor();
        try (RawClient client = RawClient.withTicket(stage.url(), actor.ticket())) {
            Seat seat = stage.zone.nextAttach(actor.id).accept("meadow");

            client.send(RawClient.FINAL | RawClient.CLOSE, new byte[0]);

            assertThat(seat.detachLeaves()).isTrue();
        }
    }

    @Test
    void aResumeElsewhereSurvivesTheOldSocketTimingOut() throws IOException {
        Actor actor = stage.actor();
        try (RawClient old = RawClient.withTicket(stage.strictUrl(), actor.ticket())) {
            Seat oldSeat = stage.zone.nextAttach(actor.id).accept("meadow");
            String token = old.await("welcome").get("resumeToken").asString();

            try (Visit resumed = actor.welcome(JsonClient.resuming(stage.url(), token, 0))) {
                assertThat(oldSeat.detachLeaves()).isFalse();
                assertThat(old.farewell()).isEqualTo("silent");
                resumed.provePlaying();
            }
        }
    }

    @Test
    void aStoppingGatewayAsksItsClientsToMoveAndLeavesTheirCharactersInTheWorld() throws IOException {
        Actor actor = stage.actor();
        TestService stopping = stage.startGateway(Map.of());
        Visit first = actor.enter(stopping.httpUrl());
        try (RawClient newcomer = RawClient.json(stopping.httpUrl())) {
            stopping.close();

            assertThat(first.client().farewell()).isEqualTo("moving");
            assertThat(newcomer.farewell()).isEqualTo("moving");
        }
        assertThat(first.seat().detachLeaves()).isFalse();
        try (Visit second = actor.welcome(JsonClient.resuming(stage.url(), first.token(), 0))) {
            second.provePlaying();
        }
    }

    /** Enters, is sent these events, and loses the network. */
    private Visit dropAfter(Actor actor, String... events) {
        Visit visit = actor.enter(stage.url());
        for (String name : events) {
            visit.seat().event(name);
            visit.client().expect("event");
        }
        visit.client().drop();
        assertThat(visit.seat().detachLeaves()).isFalse();
        return visit;
    }

    private static List<String> events(JsonClient client, int count) {
        return Stream.generate(() -> client.expect("event"))
                .limit(count)
                .map(event -> event.get("number") + " " + event.get("name").asString())
                .toList();
    }
}
