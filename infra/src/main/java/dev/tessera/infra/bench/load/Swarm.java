package dev.tessera.infra.bench.load;

import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/**
 * All players, on one thread, because they share the machine with the servers that they measure. Thread-safe: each call
 * is passed to that thread.
 */
public final class Swarm implements AutoCloseable {
    private static final int SAMPLES = 10;
    private static final long INPUT_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    /** Players take turns, so that their inputs fall evenly over a tick as those of real clients do. */
    private static final int TURNS = 50;

    private static final int TURNS_PER_POKE = 25;
    /** The game's reach is 50 m. The rest is for two who walk apart for a second after their last snapshots. */
    private static final double POKE_METRES = 40;

    private static final int MAX_PAIR_TRIES = 32;
    private static final int MAX_MESSAGE_BYTES = 16 << 20;
    private static final long HANDSHAKE_MILLIS = 60_000;

    private final EventLoopGroup thread =
            new MultiThreadIoEventLoopGroup(1, new DefaultThreadFactory("swarm", true), NioIoHandler.newFactory());
    private final URI gateway;
    private final int players;
    private final WebSocketClientProtocolConfig protocol;
    private final List<Walker> walkers = new ArrayList<>();
    private final Meter meter = new Meter();
    private final Pokes pokes = new Pokes();
    private final SplittableRandom random = new SplittableRandom(1);
    private int turn;
    private long dueNanos;
    private boolean poking;

    /** @param players how many will connect */
    public Swarm(URI gateway, int players) {
        this.gateway = gateway;
        this.players = players;
        protocol = WebSocketClientProtocolConfig.newBuilder()
                .webSocketUri("ws://" + gateway.getAuthority() + "/play")
                .subprotocol("tessera.v1")
                .generateOriginHeader(false)
                .withUTF8Validator(false)
                .maxFramePayloadLength(MAX_MESSAGE_BYTES)
                .handshakeTimeoutMillis(HANDSHAKE_MILLIS)
                .build();
    }

    /** Returns once the socket is open. The player walks from its first snapshot on. */
    void connect(String ticket) {
        var unused = new Bootstrap()
                .group(thread)
                .channel(NioSocketChannel.class)
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        join(channel, ticket);
                    }
                })
                .connect(gateway.getHost(), gateway.getPort())
                .syncUninterruptibly();
    }

    private void join(Channel channel, String ticket) {
        if (walkers.isEmpty()) {
            dueNanos = System.nanoTime();
            var unused = thread.scheduleAtFixedRate(this::takeTurn, 0, INPUT_NANOS / TURNS, TimeUnit.NANOSECONDS);
        }
        // The samples are spread over the order of entry, which may decide a player's cell.
        boolean sample = walkers.size() * SAMPLES % players < SAMPLES;
        var walker = new Walker(channel, ticket, sample, meter, pokes);
        walkers.add(walker);
        channel.pipeline()
                .addLast(
                        new ByteCounter(),
                        new HttpClientCodec(),
                        new HttpObjectAggregator(MAX_MESSAGE_BYTES),
                        new WebSocketClientProtocolHandler(protocol),
                        new WebSocketFrameAggregator(MAX_MESSAGE_BYTES),
                        walker);
    }

    private void takeTurn() {
        turn = (turn + 1) % TURNS;
        long lateNanos = System.nanoTime() - dueNanos;
        dueNanos += INPUT_NANOS / TURNS;
        // A burst after a stall of this thread would wait in the cells, and be taken for the servers' delay.
        if (lateNanos > INPUT_NANOS) {
            return;
        }
        for (int i = turn; i < walkers.size(); i += TURNS) {
            walkers.get(i).step();
        }
        if (poking && turn % TURNS_PER_POKE == 0) {
            pokeAtRandom();
        }
    }

    /** Whether the two see each other plays no part. */
    private void pokeAtRandom() {
        for (int tried = 0; tried < MAX_PAIR_TRIES; tried++) {
            Walker from = walkers.get(random.nextInt(walkers.size()));
            Walker to = walkers.get(random.nextInt(walkers.size()));
            if (!from.equals(to) && from.isPlaying() && to.isPlaying() && from.metresTo(to) <= POKE_METRES) {
                from.poke(to);
                return;
            }
        }
    }

    long playing() {
        return ask(() -> walkers.stream().filter(Walker::isPlaying).count());
    }

    /** Starts to count the traffic, and to poke. */
    public void openWindow() {
        thread.execute(() -> {
            meter.restart(System.nanoTime());
            poking = true;
        });
    }

    /** The players walk on, and pokes that are under way still count. */
    public Traffic closeWindow() {
        return ask(() -> {
            poking = false;
            return meter.traffic(System.nanoTime());
        });
    }

    public PokeCount pokes() {
        return ask(pokes::count);
    }

    public Mishaps mishaps() {
        return ask(meter::mishaps);
    }

    private <T> T ask(Callable<T> question) {
        return thread.submit(question).syncUninterruptibly().getNow();
    }

    /** Closes every socket. */
    @Override
    public void close() {
        var unused = thread.shutdownGracefully(0, 0, TimeUnit.SECONDS).awaitUninterruptibly();
    }

    private final class ByteCounter extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object bytes) {
            meter.received(((ByteBuf) bytes).readableBytes());
            context.fireChannelRead(bytes);
        }
    }
}
