package dev.tessera.tests.operations;

import static dev.tessera.tests.harness.Patience.await;

import com.google.protobuf.ByteString;
import com.sun.net.httpserver.HttpServer;
import dev.tessera.infra.machine.Ports;
import io.opentelemetry.proto.collector.trace.v1.ExportTraceServiceRequest;
import io.opentelemetry.proto.common.v1.KeyValue;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Takes traces by OTLP over HTTP, on loopback. Thread-safe. */
final class Collector implements AutoCloseable {
    record Span(String service, String name, String trace, String id, String parent, Map<String, String> attributes) {}

    final List<Span> spans = new CopyOnWriteArrayList<>();
    private final HttpServer server;

    Collector() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/v1/traces", exchange -> {
            try (exchange) {
                take(ExportTraceServiceRequest.parseFrom(exchange.getRequestBody()));
                exchange.sendResponseHeaders(200, -1);
            }
        });
        server.start();
    }

    String endpoint() {
        return "http://" + Ports.LOOPBACK + ":" + server.getAddress().getPort() + "/v1/traces";
    }

    /** Waits for a trace with such a span and this many in all. Each is given as "service: name", below its parent. */
    List<String> awaitChain(Predicate<Span> leaf, int length) {
        return await().atMost(Duration.ofSeconds(30))
                .until(
                        () -> {
                            Deque<String> chain = new ArrayDeque<>();
                            Optional<Span> next = spans.stream().filter(leaf).findFirst();
                            while (next.isPresent()) {
                                Span span = next.get();
                                chain.push(span.service() + ": " + span.name());
                                next = spans.stream()
                                        .filter(other -> other.id().equals(span.parent())
                                                && other.trace().equals(span.trace()))
                                        .findFirst();
                            }
                            return List.copyOf(chain);
                        },
                        chain -> chain.size() >= length);
    }

    private void take(ExportTraceServiceRequest request) {
        request.getResourceSpansList()
                .forEach(resource -> resource.getScopeSpansList().stream()
                        .flatMap(scope -> scope.getSpansList().stream())
                        .forEach(span -> spans.add(new Span(
                                texts(resource.getResource().getAttributesList())
                                        .get("service.name"),
                                span.getName(),
                                hex(span.getTraceId()),
                                hex(span.getSpanId()),
                                hex(span.getParentSpanId()),
                                texts(span.getAttributesList())))));
    }

    private static Map<String, String> texts(List<KeyValue> attributes) {
        return attributes.stream()
                .collect(Collectors.toMap(
                        KeyValue::getKey, pair -> pair.getValue().getStringValue()));
    }

    private static String hex(ByteString bytes) {
        return HexFormat.of().formatHex(bytes.toByteArray());
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
