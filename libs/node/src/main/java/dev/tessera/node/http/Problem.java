package dev.tessera.node.http;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** Thrown to answer a request with an RFC 9457 problem. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final HttpStatus status;
    private final String code;
    private final String detail;
    private final HttpHeaders headers = new HttpHeaders();
    private final transient Map<String, Object> members = new LinkedHashMap<>();
    private final LinkedHashMap<String, String> fields = new LinkedHashMap<>();

    /**
     * @param code what clients branch on, so it never changes
     * @param detail a sentence that names the cause
     */
    public Problem(HttpStatus status, String code, String detail) {
        super(code, null, false, false);
        this.status = status;
        this.code = code;
        this.detail = detail;
        if (status == HttpStatus.UNAUTHORIZED) {
            headers.set(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
    }

    /** Returns the value of a body's field, or throws if it is absent. */
    public static <T> T required(@Nullable T value, String field) {
        if (value == null) {
            throw new Problem(HttpStatus.BAD_REQUEST, "missing_field", "The field \"" + field + "\" is missing.");
        }
        return value;
    }

    /** For an error that the framework or the server found, where the status is all that tells one from another. */
    static Problem ofStatus(int status, String detail) {
        String code = switch (status) {
            case 404 -> "not_found";
            case 405 -> "method_not_allowed";
            case 406 -> "not_acceptable";
            case 413 -> "body_too_large";
            case 415 -> "unsupported_media_type";
            case 500 -> "internal_error";
            case 503 -> "unavailable";
            default -> "bad_request";
        };
        return new Problem(HttpStatus.valueOf(status), code, detail);
    }

    /** Adds a field to the answer. */
    public Problem with(String member, Object value) {
        members.put(member, value);
        return this;
    }

    public HttpStatus status() {
        return status;
    }

    public String code() {
        return code;
    }

    public String detail() {
        return detail;
    }

    /** Adds to the body, for a client that puts the cause in its own words. */
    public Problem field(String name, String value) {
        fields.put(name, value);
        return this;
    }

    public Problem retryAfter(Duration wait) {
        headers.set(HttpHeaders.RETRY_AFTER, Long.toString(Math.max(1, wait.toSeconds())));
        return this;
    }

    Problem with(HttpHeaders more) {
        headers.putAll(more);
        return this;
    }

    Map<String, Object> body() {
        Map<String, Object> body = new LinkedHashMap<>();
        body.put("title", status.getReasonPhrase());
        body.put("status", status.value());
        body.put("code", code);
        body.put("detail", detail);
        body.putAll(members);
        body.putAll(fields);
        return body;
    }

    public ResponseEntity<Map<String, Object>> response() {
        return ResponseEntity.status(status)
                .headers(headers)
                .contentType(MediaType.APPLICATION_PROBLEM_JSON)
                .body(body());
    }
}
