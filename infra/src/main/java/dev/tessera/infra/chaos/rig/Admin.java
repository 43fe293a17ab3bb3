package dev.tessera.infra.chaos.rig;

import dev.tessera.infra.cluster.Replica;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.json.JsonMapper;

/** A game master at world's admin port. */
public final class Admin {
    private static final Duration TIMEOUT = Duration.ofSeconds(20);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final JsonMapper json = JsonMapper.shared();
    private final String password = UUID.randomUUID().toString();

    String password() {
        return password;
    }

    /** Returns an access token. */
    public String signIn(Replica world) throws IOException, InterruptedException {
        return json.readTree(post(
                        HttpRequest.newBuilder(), world, "sessions", Map.of("username", "admin", "password", password)))
                .path("accessToken")
                .asString();
    }

    public void drain(Replica world, String token, String zone) throws IOException, InterruptedException {
        post(
                HttpRequest.newBuilder().header("Authorization", "Bearer " + token),
                world,
                "zones/" + zone + "/drain",
                Map.of());
    }

    private String post(HttpRequest.Builder request, Replica world, String route, Map<String, String> body)
            throws IOException, InterruptedException {
        HttpResponse<String> response = http.send(
                request.uri(world.httpUrl().resolve("/admin/v1/" + route))
                        .timeout(TIMEOUT)
                        .header("Content-Type", "application/json")
                        .POST(HttpRequest.BodyPublishers.ofString(json.writeValueAsString(body)))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() / 100 != 2) {
            throw new IOException(
                    world.name() + " answered " + route + " with " + response.statusCode() + " " + response.body());
        }
        return response.body();
    }
}
