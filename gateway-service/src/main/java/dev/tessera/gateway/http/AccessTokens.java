package dev.tessera.gateway.http;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import java.net.MalformedURLException;
import java.text.ParseException;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** Tells whose a bearer token is, to choose a rate limit. What it may do is login's decision. Thread-safe. */
@Component
final class AccessTokens implements AutoCloseable {
    private static final String BEARER = "Bearer ";
    private static final int FETCH_MILLIS = 2000;
    private static final int MAX_KEY_SET_BYTES = 64 << 10;
    private static final long MIN_MILLIS_BETWEEN_FETCHES = 5000;
    private static final int THREADS = 2;
    private static final int MAX_WAITING_PER_THREAD = 1000;

    private final DefaultJWTProcessor<SecurityContext> verifier = new DefaultJWTProcessor<>();
    /** Fetching keys blocks, and a signature takes too long for a thread that serves sockets. */
    private final Scheduler checks = Schedulers.newBoundedElastic(THREADS, MAX_WAITING_PER_THREAD, "tokens", 60, true);

    AccessTokens(Backends backends) throws MalformedURLException {
        JWKSource<SecurityContext> keys = JWKSourceBuilder.<SecurityContext>create(
                        backends.loginUrl().resolve("/api/v1/jwks.json").toURL(),
                        new DefaultResourceRetriever(FETCH_MILLIS, FETCH_MILLIS, MAX_KEY_SET_BYTES))
                .refreshAheadCache(false)
                .rateLimited(MIN_MILLIS_BETWEEN_FETCHES)
                .outageTolerant(true)
                .build();
        verifier.setJWSKeySelector(new JWSVerificationKeySelector<>(JWSAlgorithm.Family.SIGNATURE, keys));
        verifier.setJWSTypeVerifier((type, context) -> {});
    }

    /** Empty unless the header holds a token that login signed and that has not expired, or if too many wait. */
    Mono<String> account(@Nullable String authorization) {
        if (authorization == null || !authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            return Mono.empty();
        }
        return Mono.defer(() -> verify(authorization.substring(BEARER.length())))
                .subscribeOn(checks)
                .onErrorComplete(RejectedExecutionException.class);
    }

    @Override
    public void close() {
        checks.dispose();
    }

    private Mono<String> verify(String token) {
        try {
            return Mono.justOrEmpty(verifier.process(token, null).getSubject());
        } catch (ParseException | BadJOSEException | JOSEException | RuntimeException e) {
            return Mono.empty();
        }
    }
}
