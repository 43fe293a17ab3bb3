package dev.tessera.gateway.http;

import java.util.Locale;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.webflux.error.ErrorWebExceptionHandler;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponse;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.util.DisconnectedClientHelper;
import reactor.core.publisher.Mono;

/** Answers every failure of a request as a {@link Problem}. */
@Component
@Order(-1)
final class ProblemResponses implements ErrorWebExceptionHandler {
    private static final Logger LOG = LoggerFactory.getLogger(ProblemResponses.class);

    @Override
    public Mono<Void> handle(ServerWebExchange exchange, Throwable failure) {
        ServerHttpResponse response = exchange.getResponse();
        if (response.isCommitted() || DisconnectedClientHelper.isClientDisconnectedException(failure)) {
            return Mono.error(failure);
        }
        Problem problem = explain(failure);
        if (failure instanceof ErrorResponse error) {
            response.getHeaders().putAll(error.getHeaders());
        }
        byte[] body = problem.body();
        response.setStatusCode(problem.status());
        response.getHeaders().setAll(problem.headers());
        response.getHeaders().setContentLength(body.length);
        return response.writeWith(Mono.just(response.bufferFactory().wrap(body)));
    }

    private static Problem explain(Throwable failure) {
        if (failure instanceof Problem problem) {
            return problem;
        }
        if (failure instanceof ErrorResponse error
                && error.getStatusCode() instanceof HttpStatus status
                && status.is4xxClientError()) {
            String detail = status == HttpStatus.NOT_FOUND
                    ? "Nothing is served at this path."
                    : String.valueOf(error.getBody().getDetail());
            return new Problem(status, status.name().toLowerCase(Locale.ROOT), detail);
        }
        LOG.error("A request failed", failure);
        return new Problem(HttpStatus.INTERNAL_SERVER_ERROR, "internal_error", "The gateway failed. Its log says why.");
    }
}
