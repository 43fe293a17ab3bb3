package dev.tessera.infra.bench.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.protocol.play.ClientMessage;
import dev.tessera.protocol.play.Input;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameDecoder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class InputsTest {
    private final Inputs inputs = new Inputs();

    @Test
    void aServerReadsEachFrameAsTheNextInput() throws IOException {
        var server = new EmbeddedChannel(new WebSocket13FrameDecoder(true, false, 100));
        // Far enough for the number to need its third byte.
        for (int seq = 1; seq < 17_000; seq++) {
            server.writeInbound(inputs.writeNext(Unpooled.buffer(), 0.6f, -0.8f, 0));
            BinaryWebSocketFrame frame = server.readInbound();

            assertThat(ClientMessage.parseFrom(frame.content().nioBuffer()).getInput())
                    .isEqualTo(Input.newBuilder()
                            .setSeq(seq)
                            .setDx(0.6f)
                            .setDy(-0.8f)
                            .build());
            frame.release();
        }
    }

    @Test
    void eachInputIsTimedOnceByTheFirstSnapshotThatIncludesIt() {
        for (long sentNanos : List.of(100L, 200L, 300L)) {
            inputs.writeNext(Unpooled.buffer(), 1, 0, sentNanos);
        }
        List<Long> delays = new ArrayList<>();

        inputs.acknowledge(0, 310, delays::add);
        inputs.acknowledge(2, 350, delays::add);
        inputs.acknowledge(1, 360, delays::add);
        inputs.acknowledge(9, 370, delays::add);

        assertThat(delays).containsExactly(250L, 150L, 70L);
    }
}
