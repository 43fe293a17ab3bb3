package dev.tessera.world.gm;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.nimbusds.jose.JOSEException;
import dev.tessera.node.http.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
final class SignInRoute {
    static final String PATH = "/admin/v1/sessions";

    private static final int MAX_FAILURES = 10;
    private static final Duration WINDOW = Duration.ofMinutes(1);

    record Credentials(@Nullable String username, @Nullable String password) {}

    record Session(String accessToken, long expiresIn) {}

    private final AdminAccount account;
    private final GmTokens tokens;
    private final Cache<String, AtomicInteger> failuresByAddress =
            Caffeine.newBuilder().maximumSize(10_000).expireAfterWrite(WINDOW).build();

    SignInRoute(AdminAccount account, GmTokens tokens) {
        this.account = account;
        this.tokens = tokens;
    }

    @PostMapping(PATH)
    ResponseEntity<Session> signIn(@RequestBody Credentials body, HttpServletRequest request) throws JOSEException {
        String username = Problem.required(body.username(), "username");
        String password = Problem.required(body.password(), "password");
        // Counted before the check and taken back after, so that guesses sent together cannot pass the limit.
        AtomicInteger failures = failuresByAddress.get(request.getRemoteAddr(), address -> new AtomicInteger());
        if (failures.incrementAndGet() > MAX_FAILURES) {
            failures.decrementAndGet();
            throw new Problem(HttpStatus.TOO_MANY_REQUESTS, "too_many_failures", "There were too many wrong passwords.")
                    .retryAfter(WINDOW);
        }
        if (!account.matches(username, password)) {
            throw new Problem(HttpStatus.UNAUTHORIZED, "invalid_credentials", "The username or the password is wrong.");
        }
        failures.decrementAndGet();
        return ResponseEntity.ok()
                .cacheControl(CacheControl.noStore())
                .body(new Session(tokens.issue(username), GmTokens.LIFETIME.toSeconds()));
    }
}
