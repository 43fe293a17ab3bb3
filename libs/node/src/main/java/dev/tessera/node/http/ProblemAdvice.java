package dev.tessera.node.http;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.springframework.http.HttpStatus.BAD_REQUEST;

import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.TypeMismatchException;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.transaction.CannotCreateTransactionException;
import org.springframework.transaction.TransactionSystemException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.async.AsyncRequestNotUsableException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.exc.MismatchedInputException;

/** Turns whatever a route or Spring MVC throws into a {@link Problem}. */
@RestControllerAdvice
final class ProblemAdvice {
    private static final Logger log = LoggerFactory.getLogger(ProblemAdvice.class);
    private static final Duration STORE_RETRY = Duration.ofSeconds(2);

    /** The client has gone, so there is nobody to answer. */
    @ExceptionHandler(AsyncRequestNotUsableException.class)
    void ignore() {}

    @ExceptionHandler
    ResponseEntity<Map<String, Object>> answer(Exception failure, HttpServletRequest request) {
        return problemOf(failure, request).response();
    }

    private static Problem problemOf(Exception failure, HttpServletRequest request) {
        if (failure instanceof Problem problem) {
            return problem;
        }
        if (failure instanceof HttpMessageNotReadableException) {
            return unreadable(failure);
        }
        if (failure instanceof TypeMismatchException mismatch) {
            return new Problem(
                    BAD_REQUEST, "invalid_field", "The value of \"" + mismatch.getPropertyName() + "\" is not valid.");
        }
        if (failure instanceof ErrorResponse error) {
            return Problem.ofStatus(error.getStatusCode().value(), detailOf(error, request))
                    .with(error.getHeaders());
        }
        if (isOutage(failure)) {
            log.warn("A request met a store that is away: {}", failure.getMessage());
            return Problem.ofStatus(503, "The database is away or cannot take more now. Try again shortly.")
                    .retryAfter(STORE_RETRY);
        }
        log.error("A request failed", failure);
        return Problem.ofStatus(500, "The server failed on this request, and has logged why.");
    }

    private static Problem unreadable(Exception failure) {
        if (failure.getCause() instanceof MismatchedInputException mismatch
                && !mismatch.getPath().isEmpty()) {
            String field = mismatch.getPath().stream()
                    .map(step -> requireNonNullElse(step.getPropertyName(), Integer.toString(step.getIndex())))
                    .collect(joining("."));
            return new Problem(BAD_REQUEST, "invalid_field", "The field \"" + field + "\" has the wrong type.");
        }
        // The parser's own message can quote the body, password and all.
        String place = failure.getCause() instanceof JacksonException json
                        && json.getLocation() != null
                        && json.getLocation().getLineNr() > 0
                ? "; it goes wrong at " + json.getLocation().offsetDescription()
                : "";
        return new Problem(BAD_REQUEST, "malformed_json", "The body must be one JSON object" + place + ".");
    }

    private static String detailOf(ErrorResponse error, HttpServletRequest request) {
        if (error instanceof HttpMediaTypeNotSupportedException) {
            return "The Content-Type must be application/json, not "
                    + requireNonNullElse(request.getContentType(), "absent") + ".";
        }
        if (error.getStatusCode().value() == 404) {
            return "No route is at " + request.getRequestURI() + ".";
        }
        return requireNonNullElse(error.getBody().getDetail(), "The request is not valid.");
    }

    private static boolean isOutage(Exception failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof DataAccessResourceFailureException
                    || cause instanceof TransientDataAccessException
                    || cause instanceof CannotCreateTransactionException
                    // A commit or roll-back on a connection that has broken.
                    || cause instanceof TransactionSystemException) {
                return true;
            }
        }
        return false;
    }
}
