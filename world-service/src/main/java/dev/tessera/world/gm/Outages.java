package dev.tessera.world.gm;

import dev.tessera.node.http.Problem;
import io.grpc.StatusRuntimeException;
import java.util.concurrent.CompletionException;
import org.redisson.client.RedisException;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Answers 503, and says what is away, when a route cannot reach Redis or the leader. */
@RestControllerAdvice
@Order(0)
final class Outages {
    @ExceptionHandler({CompletionException.class, RedisException.class})
    ResponseEntity<?> redis() {
        return new Problem(HttpStatus.SERVICE_UNAVAILABLE, "unavailable", "Redis did not answer.").response();
    }

    @ExceptionHandler(StatusRuntimeException.class)
    ResponseEntity<?> leader(StatusRuntimeException e) {
        return new Problem(
                        HttpStatus.SERVICE_UNAVAILABLE,
                        "unavailable",
                        "World's leader cannot do that now: " + e.getStatus().getDescription() + ".")
                .response();
    }
}
