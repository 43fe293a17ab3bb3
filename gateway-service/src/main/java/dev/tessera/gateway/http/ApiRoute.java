package dev.tessera.gateway.http;

import io.netty.util.NetUtil;
import java.time.Duration;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.headers.HttpHeadersFilter;
import org.springframework.cloud.gateway.route.RouteLocator;
import org.springframework.cloud.gateway.route.builder.RouteLocatorBuilder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.core.io.buffer.DataBufferLimitException;
import org.springframework.core.io.buffer.DataBufferUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpRequestDecorator;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Passes {@code /api/**} on to login, within the limits on rate and size. */
@Configuration(proxyBeanMethods = false)
class ApiRoute {
    private static final Duration BODY_TIME = Duration.ofSeconds(10);

    private final AccessTokens tokens;
    private final RateLimits rates;
    private final ClientAddresses addresses;
    private final int maxBodyBytes;

    ApiRoute(AccessTokens tokens, RateLimits rates, ClientAddresses addresses, HttpSettings settings) {
        this.tokens = tokens;
        this.rates = rates;
        this.addresses = addresses;
        this.maxBodyBytes = settings.maxBodyBytes();
    }

    @Bean
    RouteLocator loginRoute(RouteLocatorBuilder routes, Backends backends) {
        return routes.routes()
                .route(
                        "login",
                        route -> route.path("/api/**")
                                .and()
                                .predicate(exchange -> staysInside(exchange.getRequest()))
                                .filters(filters -> filters.filter(this::guard))
                                .uri(backends.loginUrl()))
                .build();
    }

    /** Has no order, and so runs after the filters that remove whatever forwarding headers the client sent. */
    @Bean
    HttpHeadersFilter forwardedFor() {
        return (headers, exchange) -> {
            HttpHeaders forwarded = HttpHeaders.copyOf(headers);
            forwarded.set(ClientAddresses.FORWARDED_FOR, NetUtil.toAddressString(addresses.of(exchange.getRequest())));
            return forwarded;
        };
    }

    /** Login would resolve dot segments, and so serve paths outside /api. */
    private static boolean staysInside(ServerHttpRequest request) {
        return !request.getURI().getPath().contains("/..");
    }

    private Mono<Void> guard(ServerWebExchange exchange, GatewayFilterChain chain) {
        ServerHttpRequest request = exchange.getRequest();
        addresses.refuseIfBanned(addresses.of(request));
        return tokens.account(request.getHeaders().getFirst(HttpHeaders.AUTHORIZATION))
                .doOnNext(rates::chargeAccount)
                .switchIfEmpty(Mono.fromRunnable(() -> rates.chargeAddress(addresses.of(request))))
                .then(Mono.defer(() -> body(request)))
                .flatMap(body -> chain.filter(withBody(exchange, body))
                        .onErrorMap(failure -> !exchange.getResponse().isCommitted(), failure -> loginAway()));
    }

    /** Read whole, so that the limit holds for a chunked body and a slow client keeps no thread of login's busy. */
    private Mono<byte[]> body(ServerHttpRequest request) {
        if (request.getHeaders().getContentLength() > maxBodyBytes) {
            return Mono.error(tooLarge());
        }
        return DataBufferUtils.join(request.getBody(), maxBodyBytes)
                .map(ApiRoute::drain)
                .defaultIfEmpty(new byte[0])
                .onErrorMap(DataBufferLimitException.class, failure -> tooLarge())
                .timeout(BODY_TIME, Mono.error(ApiRoute::tooSlow));
    }

    private static byte[] drain(DataBuffer buffer) {
        byte[] bytes = new byte[buffer.readableByteCount()];
        DataBufferUtils.release(buffer.read(bytes));
        return bytes;
    }

    private static ServerWebExchange withBody(ServerWebExchange exchange, byte[] body) {
        return exchange.mutate()
                .request(new ServerHttpRequestDecorator(exchange.getRequest()) {
                    @Override
                    public Flux<DataBuffer> getBody() {
                        return body.length == 0
                                ? Flux.empty()
                                : Flux.defer(() -> Flux.just(
                                        exchange.getResponse().bufferFactory().wrap(body)));
                    }
                })
                .build();
    }

    private Problem tooLarge() {
        return new Problem(
                HttpStatus.CONTENT_TOO_LARGE,
                "too_large",
                "A request's body may have at most " + maxBodyBytes + " bytes.");
    }

    private static Problem tooSlow() {
        return new Problem(
                HttpStatus.REQUEST_TIMEOUT,
                "too_slow",
                "The body did not arrive within " + BODY_TIME.toSeconds() + " s.");
    }

    private static Problem loginAway() {
        return new Problem(HttpStatus.SERVICE_UNAVAILABLE, "unavailable", "The login service did not answer.");
    }
}
