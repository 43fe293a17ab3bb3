package dev.tessera.tests.login;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/** Calls login's routes as a client would, always with the same headers. */
public record Api(URI url, Map<String, String> headers) {
    static final String PASSWORD = "correct horse";

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final JsonMapper JSON =
            JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    Api(URI url) {
        this(url, Map.of("Content-Type", "application/json"));
    }

    Api with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Api(url, more);
    }

    Api from(String address) {
        return with("X-Forwarded-For", address);
    }

    Api as(Answer tokens) {
        return with("Authorization", "Bearer " + tokens.text("accessToken"));
    }

    public Api asNewGuest() {
        return as(post("/guests").is(201));
    }

    Answer register(String username, String password) {
        return post("/accounts", Map.of("username", username, "password", password));
    }

    Answer signIn(String username, String password) {
        return post("/sessions", Map.of("username", username, "password", password));
    }

    Answer refresh(Answer tokens) {
        return post("/sessions/refresh", Map.of("refreshToken", tokens.text("refreshToken")));
    }

    Answer createCharacter(String name) {
        return post("/characters", Map.of("name", name));
    }

    Answer get(String path) {
        return send("GET", path, BodyPublishers.noBody());
    }

    public Answer delete(String path) {
        return send("DELETE", path, BodyPublishers.noBody());
    }

    Answer post(String path) {
        return send("POST", path, BodyPublishers.noBody());
    }

    public Answer post(String path, Map<String, ?> body) {
        return send("POST", path, BodyPublishers.ofString(JSON.writeValueAsString(body)));
    }

    Answer put(String path, Map<String, ?> body) {
        return send("PUT", path, BodyPublishers.ofString(JSON.writeValueAsString(body)));
    }

    Answer send(String method, String path, BodyPublisher body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url + "/api/v1" + path))
                .timeout(Duration.ofSeconds(90))
                .method(method, body);
        headers.forEach(request::header);
        return new Answer(
                HTTP.sendAsync(request.build(), BodyHandlers.ofString()).join());
    }
}
