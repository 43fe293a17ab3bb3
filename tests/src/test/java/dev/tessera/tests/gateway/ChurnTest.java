package dev.tessera.tests.gateway;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.tessera.tests.harness.TestService;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufAllocatorMetricProvider;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ChurnTest extends OnStage {
    private static final int AT_ONCE = 250;

    @Test
    void fiveThousandSocketsLeaveNoDescriptorsAndNoDirectMemoryBehind() throws IOException {
        try (TestService gateway = stage.startGateway(Map.of("TESSERA_GATEWAY_ADDRESS_BURST", "10000"))) {
            // The first sockets make the pools of buffers grow to their working size.
            churn(gateway, 2 * AT_ONCE);
            long descriptors = descriptors();
            long directBytes = directBytes();

            churn(gateway, 5000);

            // The slack is for whatever else runs in this JVM. One leak per abrupt socket would be 2,500 and 20 MB.
            await().untilAsserted(() -> assertThat(descriptors()).isLessThan(descriptors + 100));
            await().untilAsserted(() -> assertThat(directBytes()).isLessThan(directBytes + (8 << 20)));
        }
    }

    /** Half of the sockets close in good order; the others are reset in the middle of a frame. */
    private static void churn(TestService gateway, int sockets) throws IOException {
        byte[] halfAFrame = Arrays.copyOf(RawClient.frame(RawClient.FINAL | RawClient.TEXT, new byte[16_000]), 8000);
        for (int done = 0; done < sockets; done += AT_ONCE) {
            List<RawClient> clients = new ArrayList<>();
            for (int i = 0; i < AT_ONCE; i++) {
                RawClient client = RawClient.json(gateway.httpUrl());
                assertThat(client.answer()).startsWith("HTTP/1.1 101");
                if (i % 2 == 0) {
                    client.write(halfAFrame);
                }
                clients.add(client);
            }
            for (int i = 0; i < AT_ONCE; i += 2) {
                clients.get(i).reset();
                try (RawClient polite = clients.get(i + 1)) {
                    polite.send(RawClient.FINAL | RawClient.CLOSE, new byte[0]);
                    polite.await(RawClient.CLOSE);
                }
            }
        }
        await().until(() -> Stage.metric(gateway, "connections") == 0);
    }

    private static long descriptors() {
        return ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getOpenFileDescriptorCount();
    }

    private static long directBytes() {
        return ((ByteBufAllocatorMetricProvider) ByteBufAllocator.DEFAULT)
                .metric()
                .usedDirectMemory();
    }
}
