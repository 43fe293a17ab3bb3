package dev.tessera.udp.quic;

import dev.tessera.udp.Hmac;
import io.netty.buffer.ByteBuf;
import io.netty.handler.codec.quic.QuicConnectionIdGenerator;
import java.nio.ByteBuffer;

/** A server's connection ids. Those of one connection have the same stem, so a packet's header tells whose it is. */
final class ConnectionIds implements QuicConnectionIdGenerator {
    static final int BYTES = 20;
    static final int LONG_HEADER = 0x80;

    private static final int STEM_BYTES = 16;
    private static final int LONG_HEADER_LENGTH_AT = 1 + Integer.BYTES;

    /** Of the id that the packet is sent to, filled up with zeros. */
    static byte[] stemOf(ByteBuf packet) {
        byte[] stem = new byte[STEM_BYTES];
        ByteBuf header = packet.slice();
        if (header.readableBytes() > LONG_HEADER_LENGTH_AT) {
            boolean isLong = (header.readByte() & LONG_HEADER) != 0;
            int length = isLong ? header.readerIndex(LONG_HEADER_LENGTH_AT).readUnsignedByte() : BYTES;
            header.readBytes(stem, 0, Math.min(STEM_BYTES, Math.min(length, header.readableBytes())));
        }
        return stem;
    }

    @Override
    public ByteBuffer newId(int length) {
        return ByteBuffer.wrap(Hmac.random(length));
    }

    /** A connection's first id. */
    @Override
    public ByteBuffer newId(ByteBuffer source, ByteBuffer destination, int length) {
        return newId(length);
    }

    /** A spare id for the connection that has the given one. */
    @Override
    public ByteBuffer newId(ByteBuffer first, int length) {
        return newId(length).put(0, first, first.position(), STEM_BYTES);
    }

    @Override
    public int maxConnectionIdLength() {
        return BYTES;
    }

    @Override
    public boolean isIdempotent() {
        return false;
    }
}
