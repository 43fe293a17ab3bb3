package dev.tessera.tests.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.tests.gateway.ScriptedZone.Seat;
import dev.tessera.tests.gateway.Stage.Actor;
import dev.tessera.tests.gateway.Stage.Visit;
import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Past a limit, that client gets a goodbye, and a bystander on the same gateway and zone notices nothing. */
class LimitsTest extends OnStage {
    private static final int FINAL_TEXT = RawClient.FINAL | RawClient.TEXT;

    private Visit bystander;
    private RawClient client;
    private Seat seat;

    private void enter(URI gateway) throws IOException {
        bystander = stage.actor().enter(gateway);
        Actor actor = stage.actor();
        client = RawClient.withTicket(gateway, actor.ticket());
        seat = stage.zone.nextAttach(actor.id).accept("meadow");
        client.await("scene");
    }

    @AfterEach
    void theBystanderStillPlays() throws IOException {
        bystander.provePlaying();
        bystander.close();
        client.close();
    }

    @Test
    void aFrameOfTheLargestSizePassesAndOneByteMoreDoesNot() throws IOException {
        enter(stage.url());

        client.send(FINAL_TEXT, paddedPing(65_536));
        client.await("pong");
        client.send(FINAL_TEXT, paddedPing(65_537));

        assertThat(client.farewell()).isEqualTo("too_large");
        assertThat(seat.detachLeaves()).isFalse();
    }

    @Test
    void theGoodbyeReachesAClientThatGoesOnToSendMegabytes() throws IOException {
        enter(stage.url());

        client.send(FINAL_TEXT, paddedPing(8 << 20));

        assertThat(client.farewell()).isEqualTo("too_large");
    }

    @Test
    void fragmentsAreJoinedAndCountTogether() throws IOException {
        enter(stage.url());
        byte[] ping = paddedPing(40_000);
        client.send(RawClient.TEXT, Arrays.copyOfRange(ping, 0, 10));
        client.send(RawClient.FINAL | RawClient.PING, "between".getBytes(UTF_8));
        client.send(RawClient.FINAL | RawClient.MORE, Arrays.copyOfRange(ping, 10, ping.length));
        assertThat(client.await(RawClient.PONG)).asString(UTF_8).isEqualTo("between");
        client.await("pong");

        client.send(RawClient.TEXT, ping);
        client.send(RawClient.MORE, ping);

        assertThat(client.farewell()).isEqualTo("too_large");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "[]", "{'input':", "{'input':{'dx':'east'}}", "{'request':{'name':'drink'}}", "{'hello':{}}"
            })
    void whatIsNoMessageEndsTheConnection(String text) throws IOException {
        enter(stage.url());

        client.sendJson(text);

        assertThat(client.farewell()).isEqualTo("bad_message");
    }

    @ParameterizedTest
    @ValueSource(ints = {RawClient.BINARY, RawClient.MORE, 3})
    void aFrameOfTheWrongKindEndsTheConnection(int opcode) throws IOException {
        enter(stage.url());

        client.send(RawClient.FINAL | opcode, paddedPing(20));

        assertThat(client.farewell()).isEqualTo("bad_message");
    }

    @Test
    void deepNestingEndsTheConnection() throws IOException {
        enter(stage.url());

        client.sendJson("{'request':{'id':1,'name':'drink','args':%s}}", "[".repeat(30_000) + "]".repeat(30_000));

        assertThat(client.await("goodbye").get("detail").asString()).contains("nested");
    }

    @Test
    void aBurstOfHundredsPassesAndAFloodDoesNot() throws IOException {
        enter(stage.url());
        for (int seq = 1; seq <= 400; seq++) {
            client.sendJson("{'input':{'seq':%d,'dx':1},'unknown':{'kind':[]}}", seq);
        }
        client.sendJson("{'emote':{}}");
        seat.commands.next(command -> command.getInput().getSeq() == 400);

        flood(RawClient.frame(FINAL_TEXT, "{\"input\":{}}".getBytes(UTF_8)));

        assertThat(client.farewell()).isEqualTo("too_fast");
    }

    @Test
    void emptyFragmentsCountAgainstTheRate() throws IOException {
        enter(stage.url());
        client.send(RawClient.TEXT, new byte[0]);

        flood(RawClient.frame(RawClient.MORE, new byte[0]));

        assertThat(client.farewell()).isEqualTo("too_fast");
    }

    @Test
    void aPeerThatAnswersNoPingIsDroppedWhileAnIdleOneThatDoesStays() throws IOException {
        enter(stage.strictUrl());

        client.await(RawClient.PING);

        assertThat(client.farewell()).isEqualTo("silent");
        assertThat(seat.detachLeaves()).isFalse();
    }

    @Test
    void aClientThatSaysNoHelloIsDropped() throws IOException {
        bystander = stage.actor().enter(stage.strictUrl());

        client = RawClient.json(stage.strictUrl());

        assertThat(client.farewell()).isEqualTo("hello_timeout");
    }

    @Test
    void whatIsHeldUntilTheWelcomeIsBounded() throws IOException {
        bystander = stage.actor().enter(stage.url());
        Actor actor = stage.actor();
        stage.unplace(actor.cell);
        client = RawClient.withTicket(stage.url(), actor.ticket());
        String request = "{'request':{'id':1,'name':'drink','args':{'pad':'" + "x".repeat(50_000) + "'}}}";
        for (int i = 0; i < 11; i++) {
            client.sendJson(request);
        }
        // A second passes before this notice, in which the rate allows as much as follows.
        client.await("waiting");

        client.sendJson(request);
        client.sendJson(request);

        assertThat(client.await("goodbye").get("detail").asString()).contains("before the welcome");
    }

    @Test
    void hundredsOfEventsInATickDropOnlyTheStalledClient() throws IOException {
        enter(stage.url());
        int sent = 0;
        while (seat.commands.waiting().isEmpty()) {
            assertThat(sent)
                    .as("KiB that the gateway took for a stalled client")
                    .isLessThan(32 << 10);
            seat.events(500, "flood", 1000);
            bystander.seat().events(500, "flood", 1000);
            for (int i = 0; i < 500; i++) {
                assertThat(bystander.client().expect("event").get("number").asInt())
                        .isEqualTo(++sent);
            }
        }

        assertThat(seat.detachLeaves()).isFalse();
        assertThat(client.farewell()).isEqualTo("too_slow");
    }

    private void flood(byte[] frame) throws IOException {
        byte[] all = new byte[frame.length * 20_000];
        for (int at = 0; at < all.length; at += frame.length) {
            System.arraycopy(frame, 0, all, at, frame.length);
        }
        client.write(all);
    }

    private static byte[] paddedPing(int bytes) {
        String ping = "{\"ping\":{}}";
        return (ping + " ".repeat(bytes - ping.length())).getBytes(UTF_8);
    }
}
