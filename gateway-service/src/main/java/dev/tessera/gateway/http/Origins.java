package dev.tessera.gateway.http;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.reactive.CorsWebFilter;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/** Decides which sites' pages may use the public port, and answers them with CORS headers. Thread-safe. */
@Component
public final class Origins implements WebFilter {
    private final CorsConfiguration allowList = new CorsConfiguration();
    private final CorsWebFilter cors;

    Origins(HttpSettings settings) {
        allowList.setAllowedOriginPatterns(settings.allowedOrigins());
        CorsConfiguration granted = new CorsConfiguration();
        granted.addAllowedOriginPattern(CorsConfiguration.ALL);
        granted.addAllowedHeader(CorsConfiguration.ALL);
        granted.addAllowedMethod(CorsConfiguration.ALL);
        granted.setExposedHeaders(List.of(HttpHeaders.RETRY_AFTER));
        granted.setMaxAge(Duration.ofHours(1));
        cors = new CorsWebFilter(exchange -> granted);
    }

    /**
     * The scheme is left out of the comparison with the host, because a proxy may have ended TLS.
     *
     * @throws Problem if the request comes from a page of a site that is neither this one nor allowed
     */
    public void check(@Nullable String origin, @Nullable String host) {
        if (origin != null
                && !origin.equalsIgnoreCase("http://" + host)
                && !origin.equalsIgnoreCase("https://" + host)
                && allowList.checkOrigin(origin) == null) {
            throw new Problem(
                    HttpStatus.FORBIDDEN,
                    "origin_not_allowed",
                    "The page's origin is not among TESSERA_GATEWAY_ALLOWED_ORIGINS.");
        }
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
        HttpHeaders headers = exchange.getRequest().getHeaders();
        check(headers.getOrigin(), headers.getFirst(HttpHeaders.HOST));
        return cors.filter(exchange, chain);
    }
}
