package dev.tessera.world.gm.staff;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.tessera.node.http.Problem;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.crypto.argon2.Argon2PasswordEncoder;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Component;

/** Hashes and checks one password at a time, since each takes 16 MB, and limits each address's guesses. Thread-safe. */
@Component
final class Passwords {
    private static final int MIN_LENGTH = 12;
    private static final int MAX_LENGTH = 256;
    private static final int MAX_FAILURES = 10;
    private static final Duration WINDOW = Duration.ofMinutes(1);

    private final PasswordEncoder argon2 = Argon2PasswordEncoder.defaultsForSpringSecurity_v5_8();
    private final Cache<String, AtomicInteger> failuresByAddress =
            Caffeine.newBuilder().maximumSize(10_000).expireAfterWrite(WINDOW).build();

    /** For a password that someone has just chosen. */
    String hashNew(String password) {
        int length = password.codePointCount(0, password.length());
        if (length < MIN_LENGTH
                || length > MAX_LENGTH
                || !StandardCharsets.UTF_8.newEncoder().canEncode(password)) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST,
                    "bad_password",
                    "A password has " + MIN_LENGTH + " to " + MAX_LENGTH + " characters.");
        }
        return hash(password);
    }

    synchronized String hash(String password) {
        return Objects.requireNonNull(argon2.encode(normalise(password)));
    }

    /** Takes as long without a hash, so that the time does not tell which accounts exist. */
    synchronized boolean matches(String password, @Nullable String hash) {
        if (!StandardCharsets.UTF_8.newEncoder().canEncode(password)) {
            return false;
        }
        if (hash == null) {
            var unused = hash(password);
            return false;
        }
        return argon2.matches(normalise(password), hash);
    }

    boolean guess(String address, String password, @Nullable String hash) {
        // Counted before the check and taken back after, so that guesses sent together cannot pass the limit.
        AtomicInteger failures = failuresByAddress.get(address, absent -> new AtomicInteger());
        if (failures.incrementAndGet() > MAX_FAILURES) {
            failures.decrementAndGet();
            throw new Problem(HttpStatus.TOO_MANY_REQUESTS, "too_many_failures", "There were too many wrong passwords.")
                    .retryAfter(WINDOW);
        }
        boolean right = matches(password, hash);
        if (right) {
            failures.decrementAndGet();
        }
        return right;
    }

    private static String normalise(String password) {
        return Normalizer.normalize(password, Normalizer.Form.NFKC);
    }
}
