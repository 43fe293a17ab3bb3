package dev.tessera.tests.gateway;

import static dev.tessera.client.TransportKind.KCP;
import static dev.tessera.client.TransportKind.QUIC;
import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.client.TransportKind;
import dev.tessera.protocol.play.ClientDatagram;
import dev.tessera.protocol.play.Input;
import dev.tessera.protocol.play.ServerMessage;
import dev.tessera.tests.gateway.ScriptedZone.Seat;
import dev.tessera.tests.gateway.Stage.Actor;
import dev.tessera.udp.Frames;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.node.ObjectNode;

class UdpLimitsTest extends OnStage {
    @ParameterizedTest
    @EnumSource(names = {"QUIC", "KCP"})
    void aClientThatPassesALimitIsToldWhichAndItsCharacterStays(TransportKind kind) {
        playing(kind, (client, seat) -> {
            client.write(ByteBuffer.allocate(4).putInt(65_537).array());
            assertThat(client.goodbye()).isEqualTo("too_large");
            assertThat(seat.detachLeaves()).isFalse();
        });
        playing(kind, (client, seat) -> {
            client.write(Frames.of(new byte[] {-1}));
            assertThat(client.goodbye()).isEqualTo("bad_message");
        });
        playing(kind, (client, seat) -> {
            client.sendDatagram(new byte[] {-1});
            assertThat(client.goodbye()).isEqualTo("bad_message");
        });
        playing(kind, (client, seat) -> {
            for (int first = 1; first < 3000; first += 100) {
                ClientDatagram.Builder many = ClientDatagram.newBuilder();
                for (int seq = first; seq < first + 100; seq++) {
                    many.addInputs(Input.newBuilder().setSeq(seq));
                }
                client.sendDatagram(many.build().toByteArray());
            }
            assertThat(client.goodbye()).isEqualTo("too_fast");
        });
        playing(kind, (client, seat) -> {
            double before = Stage.metric(stage.gateway, "goodbyes", "code", "too_slow");
            client.deaf = true;
            seat.events(40, "large", 40_000);
            assertThat(seat.detachLeaves()).isFalse();
            await().until(() -> Stage.metric(stage.gateway, "goodbyes", "code", "too_slow") > before);
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"QUIC", "KCP"})
    void largeEventsComeInOrderAndTheLastFrameLeaves(TransportKind kind) {
        playing(kind, (client, seat) -> {
            assertThat(seat.attach.getDatagrams()).isTrue();
            seat.events(20, "large", 30_000);
            for (int number = 1; number <= 20; number++) {
                assertThat(client.messages
                                .next(ServerMessage::hasEvent)
                                .getEvent()
                                .getNumber())
                        .isEqualTo(number);
            }

            client.write(Frames.last());

            assertThat(seat.detachLeaves()).isTrue();
        });
    }

    @Test
    void aConnectionWithNoHelloIsClosedAndForgotten() {
        try (UdpClient quic = UdpClient.open(QUIC, stage.strictUrl(), "unused");
                UdpClient kcp = UdpClient.open(KCP, stage.strictUrl(), "unused")) {
            quic.write(new byte[1]);
            assertThat(quic.goodbye()).isEqualTo("hello_timeout");
            assertThat(kcp.goodbye()).isEqualTo("hello_timeout");
        }
        await().until(() -> Stage.metric(stage.strictGateway, "udp.connections") == 0);
    }

    @Test
    void aKcpHelloMustHaveTheTicketOfItsKey() {
        try (UdpClient client = UdpClient.open(KCP, stage.url(), "another")) {
            client.hello(stage.actor().ticket());

            assertThat(client.goodbye()).isEqualTo("bad_ticket");
        }
    }

    @Test
    void aQuicClientRefusesAKeyThatWasNotOffered() {
        var offer = (ObjectNode) UdpClient.offer(stage.url(), "unused");
        offer.putArray("quicKeys").add("another");

        try (var client = new UdpClient(QUIC, offer, "unused")) {
            assertThatThrownBy(client.carrier::join).hasRootCauseMessage("Closed");
        }
    }

    @Test
    void anOfferNeedsATicket() {
        var answer = UdpClient.ask(stage.url(), "Basic abc");

        assertThat(answer.statusCode()).isEqualTo(400);
        assertThat(answer.body()).contains("ticket_required");
    }

    /** The packets are answered in order, so the first answer shows that the earlier ones got none. */
    @Test
    void quicAnswersAnUnprovenAddressWithLessThanItSent() throws IOException {
        try (var socket = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            socket.connect(InetAddress.getLoopbackAddress(), stage.url().getPort());
            socket.setSoTimeout((int) Inbox.PATIENCE.toMillis());
            for (byte[] packet : new byte[][] {
                {}, {4}, {0x40}, initial(1, 'a', 40), initial(0x0a0a0a0a, 'b', 40), initial(1, 'c', 1200)
            }) {
                socket.send(new DatagramPacket(packet, packet.length));
            }

            var answer = new DatagramPacket(new byte[2048], 2048);
            socket.receive(answer);

            assertThat(answer.getData()[0] & 0xf0).as("a Retry").isEqualTo(0xf0);
            assertThat(answer.getData()[6]).as("to the padded packet").isEqualTo((byte) 'c');
            assertThat(answer.getLength()).isLessThan(200);
        }
    }

    private static byte[] initial(int version, char source, int bytes) {
        ByteBuffer packet = ByteBuffer.allocate(1200).put((byte) 0xc0).putInt(version);
        packet.put((byte) 8).putLong(7).put((byte) 1).put((byte) source);
        return Arrays.copyOf(packet.array(), bytes);
    }

    private void playing(TransportKind kind, BiConsumer<UdpClient, Seat> play) {
        Actor actor = stage.actor();
        String ticket = actor.ticket();
        try (UdpClient client = UdpClient.open(kind, stage.url(), ticket)) {
            client.hello(ticket);
            Seat seat = stage.zone.nextAttach(actor.id).accept("meadow");
            client.messages.next(ServerMessage::hasScene);
            play.accept(client, seat);
        }
    }
}
