package dev.tessera.tests.gateway;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.protocol.play.ClientMessage;
import dev.tessera.protocol.play.Hello;
import dev.tessera.protocol.play.Input;
import dev.tessera.protocol.play.ServerMessage;
import dev.tessera.tests.gateway.ScriptedZone.Seat;
import dev.tessera.tests.gateway.Stage.Actor;
import dev.tessera.tests.gateway.Stage.Visit;
import dev.tessera.tests.harness.TestService;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntryTest extends OnStage {
    @Test
    void theBinarySubprotocolCarriesOneProtobufMessagePerFrame() throws IOException {
        Actor actor = stage.actor();
        try (RawClient client = new RawClient(stage.url(), "tessera.v9, tessera.v1, tessera.v1.json")) {
            assertThat(client.answer()).contains(": tessera.v1\r\n");
            send(client, ClientMessage.newBuilder().setHello(Hello.newBuilder().setTicket(actor.ticket())));
            Seat seat = stage.zone.nextAttach(actor.id).accept("meadow");
            Input input = Input.newBuilder().setSeq(1).setDx(-0.5f).build();
            send(client, ClientMessage.newBuilder().setInput(input));

            assertThat(seat.attach.getJson()).isFalse();
            assertThat(seat.commands.next().getInput()).isEqualTo(input);
            seat.snapshot(3, 1);
            assertThat(read(client).getWelcome().getEntityId()).isEqualTo(actor.id);
            assertThat(read(client).getScene().getMap()).isEqualTo("meadow");
            assertThat(read(client).getSnapshot().toStringUtf8()).contains("\"tick\":3");
        }
    }

    @Test
    void whatIsSentRightAfterTheHelloWaitsForTheWelcome() {
        Actor actor = stage.actor();
        JsonClient client = JsonClient.withTicket(stage.url(), actor.ticket());
        client.request(1, "attack");
        client.sync();

        try (Visit visit = actor.welcome(client)) {
            assertThat(visit.seat().commands.next().getRequest().getName()).isEqualTo("attack");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{'hello':{'build':7,'ticket':'made up'}} | bad_ticket",
                "{'hello':{'build':7}} | bad_ticket",
                "{'hello':{'build':7,'resumeToken':'made up'}} | bad_resume_token",
                "{'hello':{'build':6,'ticket':'made up'}} | update_required",
                "{'input':{'seq':1}} | bad_message"
            })
    void aBadFirstMessageIsToldWhy(String message, String code) {
        assertThat(new JsonClient(stage.strictUrl()).send(message).farewell()).isEqualTo(code);
    }

    @Test
    void aSecondLoginReplacesAFirstThatHasNoCellToTellIt() {
        Actor actor = stage.actor();
        stage.unplace(actor.cell);
        JsonClient first = JsonClient.withTicket(stage.url(), actor.ticket());
        first.await("waiting");

        JsonClient second = JsonClient.withTicket(stage.url(), actor.ticket());

        assertThat(first.farewell()).isEqualTo("replaced");
        stage.place(actor.cell, stage.zone);
        try (Visit visit = actor.welcome(second)) {
            visit.provePlaying();
        }
    }

    @Test
    void theLaterCloseOfAReplacedSocketDoesNotMakeTheCharacterLeave() throws IOException {
        Actor actor = stage.actor();
        try (RawClient dead = RawClient.withTicket(stage.url(), actor.ticket())) {
            Seat old = stage.zone.nextAttach(actor.id).accept("meadow");

            try (Visit second = actor.enter(stage.url())) {
                assertThat(old.detachLeaves()).isFalse();
                dead.send(RawClient.FINAL | RawClient.CLOSE, new byte[0]);
                assertThat(dead.farewell()).isEqualTo("replaced");

                second.provePlaying();
                assertThat(old.commands.waiting()).isEmpty();
            }
        }
    }

    @Test
    void loginsBeyondTheRateQueueInOrderAndResumesDoNot() {
        Map<String, String> slow = Map.of(
                "TESSERA_GATEWAY_LOGINS_PER_SECOND", "1",
                "TESSERA_GATEWAY_LOGIN_BURST", "1",
                "TESSERA_GATEWAY_MAX_QUEUED", "3");
        try (TestService gateway = stage.startGateway(slow)) {
            URI url = gateway.httpUrl();
            Actor early = stage.actor();
            String token = early.enter(url).token();
            List<Actor> actors = Stream.generate(stage::actor).limit(12).toList();
            List<JsonClient> clients =
                    Stream.generate(() -> new JsonClient(url)).limit(12).toList();
            for (int i = 0; i < 12; i++) {
                clients.get(i).send("{'hello':{'ticket':'%s'}}", actors.get(i).ticket());
            }

            await().until(() -> clients.stream().anyMatch(client -> heard(client, "queue_full")));
            await().until(() -> clients.stream().anyMatch(client -> heard(client, "\"position\":3")));
            int last = IntStream.range(0, 12)
                    .filter(i -> heard(clients.get(i), "\"position\":3"))
                    .findFirst()
                    .orElseThrow();
            early.welcome(JsonClient.resuming(url, token, 0)).provePlaying();

            Seat seat = stage.zone.nextAttach(actors.get(last).id);
            assertThat(clients.get(last).unread().stream()
                            .map(message -> message.get("waiting"))
                            .filter(waiting -> waiting.get("reason").asString().equals("queue"))
                            .map(waiting -> -waiting.get("position").asInt())
                            .toList())
                    .isSorted()
                    .startsWith(-3)
                    .containsAnyOf(-2, -1);
            actors.get(last).welcome(clients.get(last), seat).provePlaying();
        }
    }

    private static boolean heard(JsonClient client, String text) {
        return client.unread().toString().contains(text);
    }

    private static void send(RawClient client, ClientMessage.Builder message) throws IOException {
        client.send(RawClient.FINAL | RawClient.BINARY, message.build().toByteArray());
    }

    private static ServerMessage read(RawClient client) throws IOException {
        ServerMessage message = ServerMessage.parseFrom(client.await(RawClient.BINARY));
        return message.hasWaiting() ? read(client) : message;
    }
}
