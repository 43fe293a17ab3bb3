package dev.tessera.tests.operations;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.events.Subscribed;
import dev.tessera.gateway.GatewayService;
import dev.tessera.infra.faults.FaultyLink;
import dev.tessera.infra.machine.Waiting;
import dev.tessera.infra.stores.Stores;
import dev.tessera.tests.harness.TestService;
import dev.tessera.tests.harness.TestStores;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A rollout stops old gateways as new ones become ready, so one that cannot let anyone in must not. */
class ReadinessTest {
    @Test
    void aNewGatewayIsReadyOnlyOnceRedisHasAnsweredAndThenStaysSo() throws IOException {
        Map<String, String> settings = TestStores.shared().environment();
        String url = settings.get(Stores.REDIS_URL);
        int port = URI.create(url).getPort();
        try (FaultyLink link = FaultyLink.to(port)) {
            link.cut();
            settings.put(Stores.REDIS_URL, url.replace(":" + port, ":" + link.port()));
            try (TestService gateway = TestService.start(GatewayService.class, "gateway", settings)) {
                await().atMost(Waiting.START_LIMIT).until(gateway.bean(Subscribed.class)::isMet);
                assertThat(passes(gateway, "liveness")).isTrue();
                assertThat(passes(gateway, "readiness")).isFalse();

                link.restore();
                await().atMost(Waiting.START_LIMIT).until(() -> passes(gateway, "readiness"));
                link.cut();
                assertThat(passes(gateway, "readiness")).isTrue();
            }
        }
    }

    private static boolean passes(TestService service, String probe) throws IOException {
        URI url = service.managementUrl().resolve("/actuator/health/" + probe);
        var connection = (HttpURLConnection) url.toURL().openConnection();
        try {
            return connection.getResponseCode() == HttpURLConnection.HTTP_OK;
        } finally {
            connection.disconnect();
        }
    }
}
