package dev.tessera.login.passwords;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.ibm.icu.text.Normalizer2;
import dev.tessera.node.http.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.crypto.argon2.Argon2PasswordEncoder;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Component;

/** Hashes and checks passwords. Both wait for a turn, so call them outside any transaction. Thread-safe. */
@Component
public final class Passwords {
    private static final int MIN_CHARACTERS = 8;
    private static final int MAX_CHARACTERS = 256;
    private static final int SALT_BYTES = 16;
    private static final int HASH_BYTES = 32;
    private static final int MEMORY_KIBIBYTES = 19 * 1024;
    private static final int PASSES = 2;

    private final PasswordEncoder argon2 =
            new Argon2PasswordEncoder(SALT_BYTES, HASH_BYTES, 1, MEMORY_KIBIBYTES, PASSES);
    private final HashingTurns turns;
    private final Throttle throttle;

    Passwords(HashingTurns turns, Throttle throttle) {
        this.turns = turns;
        this.throttle = throttle;
    }

    /** Throws a {@link Problem} if this cannot be a password. */
    public String hash(String password) {
        int characters = password.codePointCount(0, password.length());
        if (characters < MIN_CHARACTERS || characters > MAX_CHARACTERS) {
            throw invalid("The password must have " + MIN_CHARACTERS + " to " + MAX_CHARACTERS + " characters.");
        }
        if (!isWellFormed(password)) {
            throw invalid("The password contains half of a surrogate pair.");
        }
        return turns.take(() -> requireNonNull(argon2.encode(normalise(password))));
    }

    /**
     * Counts a wrong password against the guesser, and throws a {@link Problem} while there have been too many.
     *
     * @param hash null for an unknown username, which takes as long and counts the same
     */
    public boolean matches(Guesser guesser, String password, @Nullable String hash) {
        throttle.check(guesser);
        return turns.take(() -> {
            // Guesses that were sent together all passed the first check before any of them had failed.
            throttle.check(guesser);
            boolean right = isWellFormed(password) && compare(normalise(password), hash);
            if (right) {
                throttle.succeeded(guesser);
            } else {
                throttle.failed(guesser);
            }
            return right;
        });
    }

    /** Forgets where the username has signed in, and its failures. */
    public void forget(String usernameKey) {
        throttle.forget(usernameKey);
    }

    private boolean compare(String password, @Nullable String hash) {
        if (hash == null) {
            argon2.encode(password);
            return false;
        }
        return argon2.matches(password, hash);
    }

    /** Keyboards differ in how they compose the same text. */
    private static String normalise(String password) {
        return Normalizer2.getNFKCInstance().normalize(password);
    }

    private static boolean isWellFormed(String password) {
        return UTF_8.newEncoder().canEncode(password);
    }

    private static Problem invalid(String detail) {
        return new Problem(HttpStatus.BAD_REQUEST, "invalid_password", detail);
    }
}
