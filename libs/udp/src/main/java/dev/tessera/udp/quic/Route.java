package dev.tessera.udp.quic;

import dev.tessera.udp.Hmac;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;

/**
 * Where a server sends one connection's packets: to the address of the client's latest datagram. Until a new address has
 * returned a challenge, it gets at most three times what came from there. A handler of the connection's channel, so it
 * sees only datagrams that the codec has found genuine. Confined to the socket's loop.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A lost challenge is sent again.
final class Route extends ChannelDuplexHandler {
    private static final int CHALLENGE_BYTES = 9;
    private static final int AMPLIFICATION = 3;

    private record Claim(InetSocketAddress address, ByteBuf challenge) {}

    private InetSocketAddress proven;
    private InetSocketAddress lastSender;
    private int lastBytes;
    private @Nullable Claim claim;
    private long creditBytes;

    Route(InetSocketAddress proven) {
        this.proven = proven;
        lastSender = proven;
    }

    /** No protobuf message begins with a zero. */
    static boolean isChallenge(ByteBuf datagram) {
        return datagram.readableBytes() == CHALLENGE_BYTES && datagram.getByte(datagram.readerIndex()) == 0;
    }

    /** Before the codec reads the packet, which may be forged. */
    void arrived(InetSocketAddress sender, int bytes) {
        lastSender = sender;
        lastBytes = bytes;
        if (claim != null && claim.address().equals(sender)) {
            creditBytes += (long) AMPLIFICATION * bytes;
        }
    }

    /** Where to send a packet of this size, or null if it must be dropped. */
    @Nullable
    InetSocketAddress take(int bytes) {
        if (claim == null) {
            return proven;
        }
        if (bytes > creditBytes) {
            return null;
        }
        creditBytes -= bytes;
        return claim.address();
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (!(message instanceof ByteBuf datagram)) {
            context.fireChannelRead(message);
            return;
        }
        if (lastSender.equals(proven)) {
            claim = null;
        } else if (claim == null || !claim.address().equals(lastSender)) {
            claim = new Claim(
                    lastSender,
                    Unpooled.wrappedBuffer(Hmac.random(CHALLENGE_BYTES)).setByte(0, 0));
            creditBytes = (long) AMPLIFICATION * lastBytes;
        } else if (claim.challenge().equals(datagram)) {
            proven = lastSender;
            claim = null;
        }
        if (claim != null) {
            context.writeAndFlush(claim.challenge().copy());
        }
        if (isChallenge(datagram)) {
            datagram.release();
        } else {
            context.fireChannelRead(datagram);
        }
    }

    /** Other datagrams would use up what the challenge needs. */
    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        if (claim == null) {
            context.write(message, promise);
        } else {
            ((ByteBuf) message).release();
            promise.trySuccess();
        }
    }
}
