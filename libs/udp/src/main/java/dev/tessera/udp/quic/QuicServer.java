package dev.tessera.udp.quic;

import dev.tessera.udp.Cookies;
import dev.tessera.udp.Door;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.socket.DatagramPacket;
import io.netty.handler.codec.quic.Quic;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicServerCodecBuilder;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.handler.codec.quic.QuicTokenHandler;
import io.netty.util.ReferenceCountUtil;
import java.net.InetSocketAddress;
import java.security.KeyStore.PrivateKeyEntry;
import java.security.cert.X509Certificate;
import java.util.function.Supplier;

/**
 * Takes QUIC connections on a socket. The native library is loaded for the first, so that a gateway starts no slower for
 * it. Confined to the socket's loop.
 */
public final class QuicServer extends ChannelInboundHandlerAdapter {
    /** RFC 9000 has clients pad their first packets, so that no answer is larger. Netty does not check it. */
    private static final int MIN_FIRST_BYTES = 1200;

    private static final int PACKET_TYPE = 0x30;
    private static final int VERSION = 1;

    private final Supplier<PrivateKeyEntry> identity;
    private final Door door;
    private final Routes routes = new Routes();
    private boolean loaded;

    public QuicServer(Supplier<PrivateKeyEntry> identity, Door door) {
        this.identity = identity;
        this.door = door;
    }

    /** False on a system for which Netty has no native library. */
    public static boolean isAvailable() {
        return Quic.isAvailable();
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        ByteBuf packet = ((DatagramPacket) message).content();
        boolean first = mayBeFirst(packet);
        if (first ? packet.readableBytes() < MIN_FIRST_BYTES || !load(context) : !loaded) {
            ReferenceCountUtil.release(message);
            door.refused();
        } else {
            context.fireChannelRead(message);
        }
    }

    /** Whether the codec might answer it without knowing its sender: an Initial packet, or one of another version. */
    private static boolean mayBeFirst(ByteBuf packet) {
        int at = packet.readerIndex();
        return packet.readableBytes() <= Integer.BYTES
                || ((packet.getByte(at) & ConnectionIds.LONG_HEADER) != 0
                        && ((packet.getByte(at) & PACKET_TYPE) == 0 || packet.getInt(at + 1) != VERSION));
    }

    private boolean load(ChannelHandlerContext context) {
        if (!loaded && isAvailable()) {
            ChannelHandler codec = codec(new Cookies(context.executor().ticker()));
            context.pipeline().addAfter(context.name(), null, codec).addAfter(context.name(), null, routes);
            loaded = true;
        }
        return loaded;
    }

    private ChannelHandler codec(Cookies cookies) {
        PrivateKeyEntry own = identity.get();
        return QuicCarrier.configure(new QuicServerCodecBuilder())
                .sslContext(QuicSslContextBuilder.forServer(
                                own.getPrivateKey(), null, (X509Certificate) own.getCertificate())
                        .applicationProtocols(QuicCarrier.PROTOCOL)
                        .build())
                .localConnectionIdLength(ConnectionIds.BYTES)
                .connectionIdAddressGenerator(new ConnectionIds())
                .initialMaxStreamsBidirectional(1)
                .tokenHandler(new RetryTokens(cookies))
                .handler(new ChannelInitializer<QuicChannel>() {
                    @Override
                    protected void initChannel(QuicChannel channel) {
                        routes.add(channel);
                        var carrier = new QuicCarrier(channel);
                        channel.pipeline().addLast(carrier);
                        door.opened(carrier, routes.sender().getAddress(), credential -> true);
                    }
                })
                .streamHandler(new ChannelInitializer<QuicStreamChannel>() {
                    @Override
                    protected void initChannel(QuicStreamChannel stream) {
                        QuicCarrier carrier = stream.parent().pipeline().get(QuicCarrier.class);
                        stream.pipeline().addLast(carrier.streamHandler());
                    }
                })
                .build();
    }

    /** Every client is sent a Retry, so nothing is kept or signed for an address before it is proven. */
    private final class RetryTokens implements QuicTokenHandler {
        private final Cookies cookies;

        RetryTokens(Cookies cookies) {
            this.cookies = cookies;
        }

        @Override
        public boolean writeToken(ByteBuf token, ByteBuf connectionId, InetSocketAddress alias) {
            byte[] id = ByteBufUtil.getBytes(connectionId);
            token.writeBytes(cookies.issue(routes.sender(), id)).writeBytes(id);
            return true;
        }

        /** Returns where the token has the first connection id, or -1. */
        @Override
        public int validateToken(ByteBuf token, InetSocketAddress alias) {
            InetSocketAddress client = routes.sender();
            int idBytes = token.readableBytes() - Cookies.BYTES;
            boolean proven = idBytes >= 0
                    && routes.isNew()
                    && cookies.proves(
                            ByteBufUtil.getBytes(token, token.readerIndex(), Cookies.BYTES),
                            client,
                            ByteBufUtil.getBytes(token, token.readerIndex() + Cookies.BYTES, idBytes));
            if (!proven) {
                door.refused();
            }
            return proven && door.admits(client.getAddress()) ? Cookies.BYTES : -1;
        }

        @Override
        public int maxTokenLength() {
            return Cookies.BYTES + ConnectionIds.BYTES;
        }
    }
}
