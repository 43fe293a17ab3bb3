package dev.tessera.node.oidc;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.proc.DefaultJWTClaimsVerifier;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import dev.tessera.node.http.Problem;
import java.io.IOException;
import java.net.URI;
import java.text.ParseException;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.springframework.http.HttpStatus;

/** One OpenID Connect provider. It is first asked for its keys when a token needs them. Thread-safe. */
public final class Issuer {
    /** However many tokens name an unknown key, the provider is asked at most twice in this time. */
    private static final Duration REFETCH_INTERVAL = Duration.ofSeconds(10);

    /** What OpenID Connect allows. */
    private static final Pattern SUBJECT = Pattern.compile("[ -~]{1,255}");

    private final String name;
    private final DefaultJWTProcessor<SecurityContext> processor = new DefaultJWTProcessor<>();

    private final Discovery discovery;

    /** @param audiences the client ids for which tokens are accepted */
    public Issuer(String name, String url, Set<String> audiences) {
        this.name = name;
        this.discovery = new Discovery(url);
        JWKSource<SecurityContext> keys = JWKSourceBuilder.create(discovery)
                .refreshAheadCache(false)
                .rateLimited(REFETCH_INTERVAL.toMillis())
                .outageTolerant(true)
                .build();
        Set<JWSAlgorithm> algorithms = new HashSet<>(JWSAlgorithm.Family.RSA);
        algorithms.addAll(JWSAlgorithm.Family.EC);
        processor.setJWSKeySelector(new JWSVerificationKeySelector<>(algorithms, keys));
        processor.setJWTClaimsSetVerifier(new DefaultJWTClaimsVerifier<>(
                new HashSet<>(audiences), new JWTClaimsSet.Builder().issuer(url).build(), Set.of("sub", "exp"), null));
    }

    /** Whether what is fetched from there cannot be changed on the way. */
    public static boolean isProtected(String url) {
        URI uri = URI.create(url);
        return "https".equals(uri.getScheme())
                || ("http".equals(uri.getScheme())
                        && ("127.0.0.1".equals(uri.getHost()) || "localhost".equals(uri.getHost())));
    }

    /** Asks the provider for one of its addresses, such as {@code token_endpoint}. */
    public String address(String field) {
        try {
            return discovery.address(field);
        } catch (IOException | ParseException | IllegalArgumentException e) {
            throw new Problem(
                            HttpStatus.SERVICE_UNAVAILABLE,
                            "provider_unavailable",
                            "The provider " + name + " does not tell its " + field + ".")
                    .retryAfter(REFETCH_INTERVAL);
        }
    }

    /** The claims of a valid token, which has a subject. */
    public JWTClaimsSet verify(String idToken) {
        JWTClaimsSet claims;
        try {
            claims = processor.process(idToken, null);
        } catch (KeySourceException e) {
            throw new Problem(
                            HttpStatus.SERVICE_UNAVAILABLE,
                            "provider_unavailable",
                            "The keys of the provider " + name + " cannot be fetched now.")
                    .retryAfter(REFETCH_INTERVAL);
        } catch (BadJOSEException | JOSEException e) {
            throw invalid("was refused: " + e.getMessage());
        } catch (ParseException | RuntimeException e) {
            // The parser throws unchecked exceptions for some malformed tokens.
            throw invalid("is not a JWT");
        }
        String subject = claims.getSubject();
        if (subject == null || !SUBJECT.matcher(subject).matches() || claims.getExpirationTime() == null) {
            throw invalid("has no usable subject or expiry");
        }
        return claims;
    }

    private static Problem invalid(String fault) {
        return new Problem(HttpStatus.UNAUTHORIZED, "invalid_id_token", "The ID token " + fault + ".");
    }
}
