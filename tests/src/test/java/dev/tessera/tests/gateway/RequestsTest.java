package dev.tessera.tests.gateway;

import static dev.tessera.tests.gateway.JsonClient.json;
import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.protocol.events.PlayerNotified;
import dev.tessera.protocol.play.Goodbye;
import dev.tessera.tests.gateway.ScriptedSocial.Call;
import dev.tessera.tests.gateway.Stage.Actor;
import dev.tessera.tests.gateway.Stage.Visit;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RequestsTest extends OnStage {
    @Test
    void socialRequestsGoOneAtATimeInOrderAndDoNotHoldUpTheCells() {
        Actor actor = stage.actor();
        Inbox<Call> calls = stage.social.calls(actor.id);
        try (Visit visit = actor.enter(stage.url())) {
            visit.client().send("{'request':{'id':1,'name':'friends.request','args':{'name':'Bo'}}}");
            visit.client().request(2, "chat.whisper");
            visit.client().request(3, "friendship");

            Call first = calls.next();
            assertThat(visit.seat().commands.next().getRequest().getName()).isEqualTo("friendship");
            assertThat(first.request().getRequest().getArgs().toStringUtf8()).isEqualTo("{\"name\":\"Bo\"}");
            assertThat(first.request().getSession())
                    .isEqualTo(visit.seat().attach.getSession());
            assertThat(calls.waiting()).isEmpty();

            first.fail();
            Call again = calls.next();
            assertThat(again.request()).isEqualTo(first.request());
            again.answer();
            calls.next().answer();
            assertThat(visit.client().expect("reply")).isEqualTo(json("{'id':'1','result':{}}"));
            assertThat(visit.client().expect("reply")).isEqualTo(json("{'id':'2','result':{}}"));
        }
    }

    @Test
    void whenSocialKeepsFailingTheReplySaysThatTheOutcomeIsUnknown() {
        try (Visit visit = stage.actor().enter(stage.strictUrl())) {
            visit.client().request(1, ScriptedSocial.ALWAYS_FAILS);

            JsonNode error = visit.client().expect("reply").get("error");
            assertThat(error.get("code").asString()).isEqualTo("outcome_unknown");
            assertThat(error.get("retryable").asBoolean()).isFalse();
        }
    }

    @Test
    void requestsBeyondTheWindowAreRefusedButRepeatsWithinItAreNot() {
        try (Visit visit = stage.actor().enter(stage.url())) {
            JsonClient client = visit.client();
            IntStream.rangeClosed(1, 128).forEach(id -> client.request(id, "attack"));
            client.request(1, "attack");
            client.request(129, "attack");

            JsonNode refusal = client.expect("reply");
            assertThat(refusal.get("id").asString()).isEqualTo("129");
            assertThat(refusal.at("/error/code").asString()).isEqualTo("too_many_requests");
            assertThat(refusal.at("/error/retryable").asBoolean()).isTrue();

            visit.seat().commands.next(command -> command.getRequest().getId() == 128);
            visit.seat().reply(1);
            assertThat(List.of(client.expect("reply"), client.expect("reply")))
                    .containsOnly(json("{'id':'1','result':{}}"));
            client.request(130, "attack");
            assertThat(visit.seat().commands.next().getRequest().getId()).isEqualTo(130);
        }
    }

    @Test
    void aDeliveryDuringTheAttachFollowsTheWelcomeAndItsRepeatIsDropped() {
        Actor actor = stage.actor();
        stage.unplace(actor.cell);
        JsonClient client = JsonClient.withTicket(stage.url(), actor.ticket());
        client.await("waiting");
        double remembered = Stage.metric(stage.gateway, "remembered.deliveries");
        actor.notify("a", "friends.requested");
        await().until(() -> Stage.metric(stage.gateway, "remembered.deliveries") > remembered);
        stage.place(actor.cell, stage.zone);

        try (Visit visit = actor.welcome(client)) {
            actor.notify("a", "friends.requested");
            actor.notify("b", "friends.accepted");

            assertThat(visit.client().expect("event"))
                    .isEqualTo(json("{'number':1,'name':'friends.requested','data':{}}"));
            assertThat(visit.client().expect("event"))
                    .isEqualTo(json("{'number':2,'name':'friends.accepted','data':{}}"));
        }
    }

    @Test
    void aDeliveredGoodbyeEndsTheSessionAndTheCharacterLeaves() {
        Actor actor = stage.actor();
        Visit visit = actor.enter(stage.url());

        actor.notify(
                "kick",
                PlayerNotified.newBuilder()
                        .setGoodbye(Goodbye.newBuilder().setCode("kicked").setDetail("A GM says so.")));

        assertThat(visit.client().farewell()).isEqualTo("kicked");
        assertThat(visit.seat().detachLeaves()).isTrue();
    }
}
