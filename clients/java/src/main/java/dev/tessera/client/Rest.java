package dev.tessera.client;

import dev.tessera.client.internal.Json;
import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Blocking JSON calls to the player REST API. Thread-safe. */
final class Rest {
    private static final long TIMEOUT_SECONDS = 30;
    private static final int MAX_ANSWER_BYTES = 1 << 20;

    private final HttpClient http;
    private final List<URI> gateways;
    private volatile int preferred;

    Rest(HttpClient http, List<URI> gateways) {
        this.http = http;
        this.gateways = gateways;
    }

    /** Tries the next gateway only when one cannot be connected to: after that, the call may have been applied. */
    JsonNode call(String method, String path, @Nullable Object body, @Nullable String bearer) {
        int first = preferred;
        for (int tried = 1; ; tried++) {
            int index = (first + tried - 1) % gateways.size();
            URI gateway = gateways.get(index);
            try {
                return exchange(request(method, URI.create(gateway + "/api/v1" + path), body, bearer));
            } catch (ExecutionException | TimeoutException e) {
                preferred = (index + 1) % gateways.size();
                Throwable cause = e.getCause() == null ? e : e.getCause();
                boolean unsent = cause instanceof ConnectException || cause instanceof HttpConnectTimeoutException;
                if (!unsent || tried == gateways.size()) {
                    throw new DisconnectedException(
                            DisconnectedException.UNREACHABLE, "No answer from " + gateway + ": " + cause);
                }
            } catch (InterruptedException e) {
                throw DisconnectedException.interrupted();
            }
        }
    }

    private static HttpRequest request(String method, URI uri, @Nullable Object body, @Nullable String bearer) {
        HttpRequest.Builder request = HttpRequest.newBuilder(uri);
        if (bearer != null) {
            request.header("Authorization", "Bearer " + bearer);
        }
        if (body == null) {
            return request.method(method, BodyPublishers.noBody()).build();
        }
        return request.header("Content-Type", "application/json")
                .method(method, BodyPublishers.ofByteArray(Json.MAPPER.writeValueAsBytes(body)))
                .build();
    }

    private JsonNode exchange(HttpRequest request) throws ExecutionException, InterruptedException, TimeoutException {
        var body = new ByteArrayOutputStream();
        Future<HttpResponse<Void>> answer = http.sendAsync(
                request,
                BodyHandlers.ofByteArrayConsumer(part -> part.ifPresent(bytes -> {
                    if (body.size() + bytes.length > MAX_ANSWER_BYTES) {
                        throw new IllegalStateException("The answer has over " + MAX_ANSWER_BYTES + " bytes");
                    }
                    body.writeBytes(bytes);
                })));
        try {
            return read(answer.get(TIMEOUT_SECONDS, TimeUnit.SECONDS).statusCode(), body.toByteArray());
        } finally {
            answer.cancel(true);
        }
    }

    private static JsonNode read(int status, byte[] body) {
        JsonNode json;
        try {
            json = Json.MAPPER.readTree(body);
        } catch (JacksonException e) {
            throw new ApiException(status, "bad_answer", "The answer, with HTTP status " + status + ", is not JSON");
        }
        if (status / 100 != 2) {
            throw new ApiException(
                    status,
                    json.path("code").asString("http_" + status),
                    json.path("detail").asString("The server answered with HTTP status " + status));
        }
        return json;
    }
}
