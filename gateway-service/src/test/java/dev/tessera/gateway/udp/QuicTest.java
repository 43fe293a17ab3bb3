package dev.tessera.gateway.udp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.node.NodeSettings;
import dev.tessera.udp.Carrier;
import dev.tessera.udp.Door;
import dev.tessera.udp.quic.QuicClient;
import dev.tessera.udp.quic.QuicServer;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.DatagramPacket;
import io.netty.channel.socket.nio.NioDatagramChannel;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.time.Clock;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A server that echoes, and a client behind a router, on loopback. */
@SuppressWarnings("FutureReturnValueIgnored")
class QuicTest {
    private static final String OLD = "the secret of last year";
    private static final String NEW = "the secret of this year";

    private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    private final BlockingQueue<String> echoes = new LinkedBlockingQueue<>();
    private final List<Integer> sizesDown = new CopyOnWriteArrayList<>();
    private final List<Integer> sizesUp = new CopyOnWriteArrayList<>();
    private final List<Integer> sizesUnheard = new CopyOnWriteArrayList<>();
    private final Semaphore unheard = new Semaphore(0);
    private final Random random = new Random(1);
    private final CompletableFuture<Carrier> accepted = new CompletableFuture<>();
    private final CompletableFuture<String> serverClosed = new CompletableFuture<>();
    private final Channel server = bind(new QuicServer(keys(NEW, OLD)::quicIdentity, new Echo()));
    private final Channel inside = bind(new Up());
    private final Channel client = bind(new ChannelInboundHandlerAdapter());
    private volatile Channel outside = bind(new Down(true));
    private volatile double loss;

    @AfterEach
    void stop() {
        loop.shutdownGracefully(0, 1, SECONDS);
    }

    @Test
    void aClientOfAGatewayThatIsOneRolloutBehindKeepsItsConnectionFromAddressToAddress() throws Exception {
        Carrier carrier = connect(keys(OLD, NEW)).get(60, SECONDS);
        keepSending(carrier, 20);

        for (int change = 0; change < 70; change++) {
            assertArrives(carrier, "after change " + change);
            changeAddress();
        }

        loop.execute(carrier::close);
        assertThat(serverClosed.get(30, SECONDS)).contains("other end");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.15})
    void whatTheServerWritesToAnAddressThatIsGoneArrivesAtTheNext(double share) throws Exception {
        Carrier carrier = connect(keys(NEW, "")).get(60, SECONDS);
        assertArrives(carrier, "the stream is open");
        Carrier far = accepted.get(30, SECONDS);
        keepSending(carrier, 50);
        keepSending(far, 5);
        loss = share;

        for (int change = 0; change < 20; change++) {
            changeAddress();
            loop.execute(() -> List.of(1, 2, 3).forEach(each -> far.sendDatagram(new byte[1])));
            assertArrives(far, "after change " + change);
        }

        assertThat(serverClosed).isNotDone();
    }

    @Test
    void anAddressThatAnswersNoChallengeIsSentAtMostThreeTimesWhatCameFromIt() throws Exception {
        Carrier carrier = connect(keys(NEW, "")).get(60, SECONDS);
        assertArrives(carrier, "the stream is open");
        Carrier far = accepted.get(30, SECONDS);
        Channel deaf = bind(new Down(false));
        loop.submit(() -> {
                    outside = deaf;
                    sizesUp.clear();
                    far.write(new byte[100_000]);
                    far.flush();
                })
                .sync();
        keepSending(carrier, 5);

        assertThat(unheard.tryAcquire(50, 30, SECONDS)).isTrue();

        assertThat(sum(sizesUnheard)).isLessThanOrEqualTo(3 * sum(sizesUp));
    }

    @Test
    void theLargestDatagramTakesAPacketOf548BytesAtMost() throws Exception {
        Carrier carrier = connect(keys(NEW, "")).get(60, SECONDS);
        String text = "x".repeat(Carrier.MAX_DATAGRAM_BYTES);

        for (int count = 0; count < 10; count++) {
            sizesDown.clear();
            loop.execute(() -> carrier.sendDatagram(text.getBytes(UTF_8)));
            assertThat(echoes.poll(30, SECONDS)).isEqualTo(text);
        }

        assertThat(sizesDown).anyMatch(size -> size > text.length()).allMatch(size -> size <= 548);
    }

    @Test
    void aServerOfAnotherClusterIsRefused() {
        CompletableFuture<Carrier> opened = connect(keys(OLD, ""));

        assertThat(client.closeFuture().awaitUninterruptibly(60, SECONDS)).isTrue();
        assertThat(opened).isNotDone();
    }

    /** As the SDK does, so that the server hears of a new address. */
    private void keepSending(Carrier from, int everyMillis) {
        loop.scheduleWithFixedDelay(() -> from.sendDatagram(new byte[1]), 0, everyMillis, TimeUnit.MILLISECONDS);
    }

    private void assertArrives(Carrier from, String text) throws InterruptedException {
        loop.execute(() -> {
            from.write(text.getBytes(UTF_8));
            from.flush();
        });
        assertThat(echoes.poll(30, SECONDS)).isEqualTo(text);
    }

    private void changeAddress() {
        Channel old = outside;
        outside = bind(new Down(true));
        old.close();
    }

    private static int sum(List<Integer> sizes) {
        return sizes.stream().mapToInt(size -> size).sum();
    }

    private void forward(ByteBuf content, Channel from, Channel to) {
        if (random.nextDouble() >= loss) {
            from.writeAndFlush(new DatagramPacket(content.retain(), addressOf(to)));
        }
    }

    private CompletableFuture<Carrier> connect(UdpKeys offering) {
        var quic = new QuicClient(Set.copyOf(offering.quicPins()));
        var opened = new CompletableFuture<Carrier>();
        loop.execute(() -> quic.connect(client, addressOf(inside), carrier -> {
            carrier.listen(new Carrier.Listener() {
                @Override
                public void onStream(ByteBuffer bytes) {
                    echoes.add(UTF_8.decode(bytes).toString());
                }

                @Override
                public void onDatagram(ByteBuffer bytes) {
                    if (bytes.remaining() > 1) {
                        onStream(bytes);
                    }
                }

                @Override
                public void onClosed(String cause) {}
            });
            opened.complete(carrier);
        }));
        return opened;
    }

    private static UdpKeys keys(String secret, String other) {
        return new UdpKeys(new NodeSettings("gateway", "", "", 0, 0, secret, other, false), Clock.systemUTC());
    }

    private Channel bind(ChannelHandler handler) {
        return new Bootstrap()
                .group(loop)
                .channel(NioDatagramChannel.class)
                .handler(handler)
                .bind(InetAddress.getLoopbackAddress(), 0)
                .syncUninterruptibly()
                .channel();
    }

    private static InetSocketAddress addressOf(Channel socket) {
        return (InetSocketAddress) socket.localAddress();
    }

    private final class Up extends SimpleChannelInboundHandler<DatagramPacket> {
        @Override
        protected void channelRead0(ChannelHandlerContext context, DatagramPacket packet) {
            sizesUp.add(packet.content().readableBytes());
            forward(packet.content(), outside, server);
        }
    }

    private final class Down extends SimpleChannelInboundHandler<DatagramPacket> {
        private final boolean heard;

        Down(boolean heard) {
            this.heard = heard;
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, DatagramPacket packet) {
            if (heard) {
                sizesDown.add(packet.content().readableBytes());
                forward(packet.content(), inside, client);
            } else {
                sizesUnheard.add(packet.content().readableBytes());
                unheard.release();
            }
        }
    }

    private final class Echo implements Door {
        @Override
        public boolean admits(InetAddress from) {
            return true;
        }

        @Override
        public void opened(Carrier carrier, InetAddress from, Predicate<String> credentials) {
            accepted.complete(carrier);
            carrier.listen(new Carrier.Listener() {
                @Override
                public void onStream(ByteBuffer bytes) {
                    carrier.write(UTF_8.decode(bytes).toString().getBytes(UTF_8));
                    carrier.flush();
                }

                @Override
                public void onDatagram(ByteBuffer bytes) {
                    carrier.sendDatagram(UTF_8.decode(bytes).toString().getBytes(UTF_8));
                }

                @Override
                public void onClosed(String cause) {
                    serverClosed.complete(cause);
                }
            });
        }

        @Override
        public void refused() {}
    }
}
