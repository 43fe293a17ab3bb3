package dev.tessera.udp.quic;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.Unpooled;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ConnectionIdsTest {
    private static final byte[] SHORT = {0x40};
    private static final byte[] LONG = {(byte) 0xc0, 0, 0, 0, 1, ConnectionIds.BYTES};

    private final ConnectionIds ids = new ConnectionIds();

    @Test
    void everyIdOfAConnectionHasItsStemUnderEitherHeaderAndNoOtherHas() {
        ByteBuffer first = firstId();
        ByteBuffer spare = ids.newId(first.asReadOnlyBuffer(), ConnectionIds.BYTES);

        assertThat(spare).isNotEqualTo(first);
        assertThat(stem(LONG, first))
                .isEqualTo(stem(SHORT, first))
                .isEqualTo(stem(SHORT, spare))
                .isNotEqualTo(stem(SHORT, firstId()));
    }

    @Test
    void aPacketThatIsCutShortAnywhereStillHasAStem() {
        for (int length = 0; length < 30; length++) {
            assertThat(ConnectionIds.stemOf(Unpooled.wrappedBuffer(Arrays.copyOf(LONG, length))))
                    .isEqualTo(new byte[16]);
        }
    }

    private ByteBuffer firstId() {
        return ids.newId(ByteBuffer.allocate(8), ByteBuffer.allocate(8), ConnectionIds.BYTES);
    }

    private static byte[] stem(byte[] header, ByteBuffer id) {
        return ConnectionIds.stemOf(Unpooled.wrappedBuffer(ByteBuffer.wrap(header), id.duplicate()));
    }
}
