package dev.tessera.tests.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Plain HTTP calls. Headers are given as name, value, name, value. */
final class Http {
    private Http() {}

    static HttpResponse<String> get(URI base, String path, String... headers) {
        return send("GET", base, path, BodyPublishers.noBody(), headers);
    }

    static HttpResponse<String> post(URI base, String path, String body, String... headers) {
        return send("POST", base, path, BodyPublishers.ofString(body), headers);
    }

    static HttpResponse<String> send(
            String method, URI base, String path, HttpRequest.BodyPublisher body, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(base + path))
                .method(method, body)
                .timeout(Inbox.PATIENCE)
                .header("Content-Type", "application/json");
        if (headers.length > 0) {
            request.headers(headers);
        }
        return JsonClient.HTTP
                .sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    static JsonNode body(HttpResponse<String> response) {
        return JsonMapper.shared().readTree(response.body());
    }

    static void assertProblem(HttpResponse<String> response, int status, String code) {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
        assertThat(response.headers().firstValue("Content-Type")).contains("application/problem+json");
        assertThat(body(response).get("code").asString()).isEqualTo(code);
        assertThat(body(response).get("detail").asString()).isNotBlank();
    }
}
