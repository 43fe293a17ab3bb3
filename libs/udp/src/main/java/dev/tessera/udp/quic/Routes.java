package dev.tessera.udp.quic;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.DatagramPacket;
import io.netty.handler.codec.quic.QuicChannel;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Stands between the socket and the server's codec, and shows the codec one made-up address for each connection,
 * wherever its client goes. Left to follow a client itself, quiche may never resend what it had sent to the old address,
 * and one lost challenge can break the connection. Confined to the socket's loop.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A write's promise is its caller's.
final class Routes extends ChannelDuplexHandler {
    /** No true address has it. Others write to the socket too. */
    private static final int ALIAS_PORT = 0;

    private record Arrival(InetSocketAddress sender, InetSocketAddress alias, int bytes) {}

    private final Map<InetSocketAddress, Route> byAlias = new HashMap<>();
    private @Nullable Arrival reading;

    /** The true one, of the packet that the codec is reading. */
    InetSocketAddress sender() {
        return Objects.requireNonNull(reading).sender();
    }

    /** Whether that packet's connection id is free. A client can choose it. */
    boolean isNew() {
        return !byAlias.containsKey(Objects.requireNonNull(reading).alias());
    }

    /** For the connection that this packet opens. */
    void add(QuicChannel channel) {
        InetSocketAddress alias = Objects.requireNonNull(reading).alias();
        var route = new Route(sender());
        byAlias.put(alias, route);
        channel.pipeline().addLast(route);
        channel.closeFuture().addListener(closed -> byAlias.remove(alias));
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) throws UnknownHostException {
        var packet = (DatagramPacket) message;
        var alias = new InetSocketAddress(InetAddress.getByAddress(ConnectionIds.stemOf(packet.content())), ALIAS_PORT);
        var arrival = new Arrival(packet.sender(), alias, packet.content().readableBytes());
        Route route = byAlias.get(alias);
        if (route != null) {
            route.arrived(arrival.sender(), arrival.bytes());
        }
        reading = arrival;
        context.fireChannelRead(new DatagramPacket(packet.content(), packet.recipient(), alias));
        reading = null;
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        var packet = (DatagramPacket) message;
        if (packet.recipient().getPort() != ALIAS_PORT) {
            context.write(packet, promise);
            return;
        }
        InetSocketAddress to = destination(packet.recipient(), packet.content().readableBytes());
        if (to == null) {
            packet.release();
            promise.trySuccess();
        } else {
            context.write(new DatagramPacket(packet.content(), to), promise);
        }
    }

    /** With no connection, a packet gets one answer that is no larger: a Retry, or the list of versions. */
    private @Nullable InetSocketAddress destination(InetSocketAddress alias, int bytes) {
        Route route = byAlias.get(alias);
        if (route != null) {
            return route.take(bytes);
        }
        Arrival asked = reading;
        if (asked == null || !asked.alias().equals(alias) || bytes > asked.bytes()) {
            return null;
        }
        reading = new Arrival(asked.sender(), alias, 0);
        return asked.sender();
    }
}
