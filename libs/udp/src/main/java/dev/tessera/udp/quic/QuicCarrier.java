package dev.tessera.udp.quic;

import dev.tessera.udp.Carrier;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicCodecBuilder;
import io.netty.handler.codec.quic.QuicCongestionControlAlgorithm;
import io.netty.handler.codec.quic.QuicConnectionCloseEvent;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.util.concurrent.EventExecutor;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/** Either end of a QUIC connection, as the handler of its channel. Confined to its socket's loop. */
@SuppressWarnings("FutureReturnValueIgnored") // A datagram may be lost, and a failed stream closes the connection.
final class QuicCarrier extends SimpleChannelInboundHandler<ByteBuf> implements Carrier {
    static final String PROTOCOL = "tessera.v1";

    private static final int WINDOW_BYTES = 256 << 10;
    private static final int RECEIVED_DATAGRAMS = 64;
    /** One round and its copies. More would wait for a full congestion window only to be out of date. */
    private static final int UNSENT_DATAGRAMS = 8;

    private final QuicChannel channel;
    private ByteArrayOutputStream unflushed = new ByteArrayOutputStream(0);
    private @Nullable QuicStreamChannel stream;
    private @Nullable Listener listener;
    private long unsentBytes;
    private boolean closed;

    QuicCarrier(QuicChannel channel) {
        this.channel = channel;
        channel.closeFuture().addListener(done -> end("The connection was closed"));
    }

    /** There is no idle time-out: each end has a limit on silence of its own. */
    static <B extends QuicCodecBuilder<B>> B configure(B codec) {
        return codec.initialMaxData(WINDOW_BYTES)
                .initialMaxStreamDataBidirectionalLocal(WINDOW_BYTES)
                .initialMaxStreamDataBidirectionalRemote(WINDOW_BYTES)
                .datagram(RECEIVED_DATAGRAMS, UNSENT_DATAGRAMS)
                .activeMigration(false)
                .congestionControlAlgorithm(QuicCongestionControlAlgorithm.BBR)
                .grease(false);
    }

    /** The handler of the one stream, which the client opens. */
    ChannelHandler streamHandler() {
        return new SimpleChannelInboundHandler<ByteBuf>() {
            @Override
            public void handlerAdded(ChannelHandlerContext context) {
                stream = (QuicStreamChannel) context.channel();
            }

            @Override
            protected void channelRead0(ChannelHandlerContext context, ByteBuf bytes) {
                if (listener != null && !closed) {
                    listener.onStream(bytes.nioBuffer());
                }
            }

            @Override
            public void channelInactive(ChannelHandlerContext context) {
                close("The stream was closed");
            }

            @Override
            public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
                close("The stream broke: " + cause);
            }
        };
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf datagram) {
        if (Route.isChallenge(datagram)) {
            sendDatagram(ByteBufUtil.getBytes(datagram));
        } else if (listener != null && !closed) {
            listener.onDatagram(datagram.nioBuffer());
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof QuicConnectionCloseEvent) {
            close("The other end closed the connection");
        }
    }

    /** Anyone can send a packet that fails, so that ends nothing. QUIC closes by itself when it has to. */
    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof RuntimeException) {
            close("The connection broke: " + cause);
        }
    }

    @Override
    public EventExecutor loop() {
        return channel.eventLoop();
    }

    @Override
    public void listen(Listener listener) {
        this.listener = listener;
    }

    @Override
    public void write(byte[] bytes) {
        if (!closed) {
            unflushed.writeBytes(bytes);
            unsentBytes += bytes.length;
        }
    }

    @Override
    public void flush() {
        int size = unflushed.size();
        if (size > 0 && stream != null && !closed) {
            ByteBuf bytes = Unpooled.wrappedBuffer(unflushed.toByteArray());
            unflushed = new ByteArrayOutputStream(0);
            stream.writeAndFlush(bytes).addListener(sent -> unsentBytes -= size);
        }
    }

    @Override
    public long unsentBytes() {
        return unsentBytes;
    }

    @Override
    public void sendDatagram(byte[] bytes) {
        if (!closed && channel.parent().isWritable()) {
            channel.writeAndFlush(Unpooled.wrappedBuffer(bytes));
        }
    }

    @Override
    public void close() {
        close("The connection was closed");
    }

    private void close(String cause) {
        if (!closed) {
            // Not from inside the codec, which may be reading this very connection.
            loop().execute(() -> channel.close(true, 0, Unpooled.EMPTY_BUFFER));
            end(cause);
        }
    }

    private void end(String cause) {
        if (!closed) {
            closed = true;
            if (listener != null) {
                listener.onClosed(cause);
            }
        }
    }
}
