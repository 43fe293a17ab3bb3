package dev.tessera.world.gm.access;

import dev.tessera.node.http.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.util.StringUtils;

/** A session's token or an API key. Only its hash is stored, and 256 random bits need no slow one. */
public record Secret(String text) {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final String SCHEME = "Bearer ";
    private static final Pattern FORM = Pattern.compile("tessera_(session|key)_[0-9a-f]{64}");

    public static Secret forSession() {
        return generate("session");
    }

    public static Secret forKey() {
        return generate("key");
    }

    public static Secret of(HttpServletRequest request) {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header == null || !StringUtils.startsWithIgnoreCase(header, SCHEME)) {
            throw new Problem(
                    HttpStatus.UNAUTHORIZED,
                    "missing_token",
                    "Sign in at /admin/v1/sessions, and send the token or an API key as \"Authorization: Bearer\".");
        }
        String text = header.substring(SCHEME.length()).strip();
        if (!FORM.matcher(text).matches()) {
            throw invalid();
        }
        return new Secret(text);
    }

    /** For text that is about to be kept, into which someone may have pasted one. */
    public static String hideIn(String text) {
        return FORM.matcher(text).replaceAll("(hidden)");
    }

    static Problem invalid() {
        return new Problem(
                HttpStatus.UNAUTHORIZED,
                "invalid_token",
                "That is not a game master's token or key, or it is no longer valid.");
    }

    private static Secret generate(String kind) {
        byte[] bits = new byte[32];
        RANDOM.nextBytes(bits);
        return new Secret("tessera_" + kind + "_" + HexFormat.of().formatHex(bits));
    }

    public String hash() {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public String toString() {
        return "(hidden)";
    }
}
