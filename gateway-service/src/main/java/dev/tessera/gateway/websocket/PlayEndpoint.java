package dev.tessera.gateway.websocket;

import dev.tessera.gateway.connection.Connection;
import dev.tessera.gateway.connection.ConnectionSettings;
import dev.tessera.gateway.connection.Connections;
import dev.tessera.gateway.connection.Dialect;
import dev.tessera.gateway.entry.Entrance;
import dev.tessera.gateway.http.ClientAddresses;
import dev.tessera.gateway.http.Origins;
import dev.tessera.gateway.http.Problem;
import dev.tessera.gateway.http.RateLimits;
import io.netty.channel.Channel;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketFrameDecoder;
import java.net.InetAddress;
import java.util.Arrays;
import org.springframework.boot.reactor.netty.NettyRouteProvider;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import reactor.core.publisher.Mono;
import reactor.netty.NettyPipeline;
import reactor.netty.http.server.HttpServerRequest;
import reactor.netty.http.server.HttpServerResponse;
import reactor.netty.http.server.HttpServerRoutes;
import reactor.netty.http.server.WebsocketServerSpec;

/** Upgrades {@code /play}, below Spring's web layer so that no exchange lives as long as a connection. */
@Component
final class PlayEndpoint implements NettyRouteProvider {
    private final Connections connections;
    private final ConnectionSettings limits;
    private final Entrance entrance;
    private final Origins origins;
    private final ClientAddresses addresses;
    private final RateLimits rates;

    PlayEndpoint(
            Connections connections,
            ConnectionSettings limits,
            Entrance entrance,
            Origins origins,
            ClientAddresses addresses,
            RateLimits rates) {
        this.connections = connections;
        this.limits = limits;
        this.entrance = entrance;
        this.origins = origins;
        this.addresses = addresses;
        this.rates = rates;
    }

    @Override
    public HttpServerRoutes apply(HttpServerRoutes routes) {
        return routes.route(
                request -> request.uri().equals("/play") || request.uri().startsWith("/play?"), this::upgrade);
    }

    private Mono<Void> upgrade(HttpServerRequest request, HttpServerResponse response) {
        Dialect dialect;
        InetAddress address;
        try {
            address = addresses.of(
                    request.remoteAddress(), request.requestHeaders().getAll(ClientAddresses.FORWARDED_FOR));
            dialect = accept(request, address);
        } catch (Problem problem) {
            problem.headers().forEach(response::header);
            return response.status(problem.status().value())
                    .sendByteArray(Mono.just(problem.body()))
                    .then();
        }
        return response.sendWebsocket(
                (in, out) -> {
                    in.withConnection(upgraded -> takeOver(upgraded.channel(), dialect, address));
                    return Mono.never();
                },
                WebsocketServerSpec.builder().protocols(dialect.subprotocol()).build());
    }

    private Dialect accept(HttpServerRequest request, InetAddress address) {
        HttpHeaders headers = request.requestHeaders();
        origins.check(headers.get(HttpHeaderNames.ORIGIN), headers.get(HttpHeaderNames.HOST));
        if (!request.method().equals(HttpMethod.GET)
                || !headers.containsValue(HttpHeaderNames.CONNECTION, HttpHeaderValues.UPGRADE, true)
                || !headers.contains(HttpHeaderNames.UPGRADE, HttpHeaderValues.WEBSOCKET, true)
                || !headers.contains(HttpHeaderNames.SEC_WEBSOCKET_KEY)
                || !headers.contains(HttpHeaderNames.SEC_WEBSOCKET_VERSION, "13", false)) {
            throw new Problem(HttpStatus.BAD_REQUEST, "websocket_required", "/play takes a WebSocket of version 13.");
        }
        Dialect dialect = choose(String.join(",", headers.getAll(HttpHeaderNames.SEC_WEBSOCKET_PROTOCOL)));
        // The handshake reads only one line of this header.
        headers.set(HttpHeaderNames.SEC_WEBSOCKET_PROTOCOL, dialect.subprotocol());
        addresses.refuseIfBanned(address);
        rates.chargeHandshake(address);
        if (!connections.hasRoom()) {
            throw new Problem(HttpStatus.SERVICE_UNAVAILABLE, "unavailable", "This gateway is full or stopping.");
        }
        return dialect;
    }

    private static Dialect choose(String offered) {
        return Arrays.stream(StringUtils.tokenizeToStringArray(offered, ","))
                .flatMap(name -> Arrays.stream(Dialect.values())
                        .filter(dialect -> dialect.subprotocol().equals(name)))
                .findFirst()
                .orElseThrow(() -> new Problem(
                        HttpStatus.BAD_REQUEST,
                        "subprotocol_required",
                        "Ask for the WebSocket subprotocol tessera.v1 or tessera.v1.json."));
    }

    private void takeOver(Channel channel, Dialect dialect, InetAddress address) {
        if (!channel.isActive()) {
            return;
        }
        // Reactor's decoder would close at an oversized frame, before a goodbye could be sent.
        WebSocketDecoderConfig decoding = WebSocketDecoderConfig.newBuilder()
                .maxFramePayloadLength(limits.maxMessageBytes())
                .closeOnProtocolViolation(false)
                .build();
        WebSocketTransport transport = new WebSocketTransport(channel, dialect == Dialect.JSON);
        Connection connection = connections.open(transport, dialect, address, entrance::enter);
        channel.closeFuture().addListener(closed -> connections.closed(transport));
        channel.pipeline()
                .addBefore(
                        NettyPipeline.ReactiveBridge,
                        "play",
                        new FrameReader(connection, transport, limits.maxMessageBytes()))
                .replace(WebSocketFrameDecoder.class, "play-decoder", new WebSocket13FrameDecoder(decoding));
        channel.config()
                .setWriteBufferWaterMark(new WriteBufferWaterMark(limits.maxUnsentBytes(), limits.maxUnsentBytes()))
                .setAutoRead(true);
    }
}
