package dev.tessera.login.sessions;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.jwt.proc.DefaultJWTClaimsVerifier;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import com.nimbusds.jwt.proc.ExpiredJWTException;
import dev.tessera.login.LoginSettings;
import dev.tessera.node.http.Problem;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.Set;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Writes a caller into a JWT, and reads it back. Thread-safe. */
@Component
final class AccessTokens {
    private static final String ISSUER = "tessera";
    private static final String SESSION = "sid";

    private final DefaultJWTProcessor<SecurityContext> processor = new DefaultJWTProcessor<>();
    private final SigningKeys keys;
    private final Clock clock;
    private final Duration lifetime;

    AccessTokens(SigningKeys keys, Clock clock, LoginSettings settings) {
        this.keys = keys;
        this.clock = clock;
        lifetime = settings.accessTokenLifetime();
        DefaultJWTClaimsVerifier<SecurityContext> claims = new DefaultJWTClaimsVerifier<>(
                new JWTClaimsSet.Builder().issuer(ISSUER).build(), Set.of("sub", "exp", SESSION));
        claims.setMaxClockSkew(0);
        processor.setJWTClaimsSetVerifier(claims);
        processor.setJWSKeySelector(new JWSVerificationKeySelector<>(
                JWSAlgorithm.ES256, (selector, context) -> selector.select(keys.published())));
    }

    String issue(Caller caller) {
        ECKey key = keys.current();
        Instant now = clock.instant();
        SignedJWT token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.ES256)
                        .type(JOSEObjectType.JWT)
                        .keyID(key.getKeyID())
                        .build(),
                new JWTClaimsSet.Builder()
                        .issuer(ISSUER)
                        .subject(Long.toString(caller.account()))
                        .claim(SESSION, Long.toString(caller.session()))
                        .issueTime(Date.from(now))
                        .expirationTime(Date.from(now.plus(lifetime)))
                        .build());
        try {
            token.sign(new ECDSASigner(key));
        } catch (JOSEException e) {
            throw new IllegalStateException("Cannot sign with the key " + key.getKeyID(), e);
        }
        return token.serialize();
    }

    Caller verify(String token) {
        try {
            JWTClaimsSet claims = processor.process(token, null);
            return new Caller(Long.parseLong(claims.getSubject()), Long.parseLong(claims.getStringClaim(SESSION)));
        } catch (ExpiredJWTException e) {
            throw invalid("The access token has expired.");
        } catch (ParseException | BadJOSEException | JOSEException | RuntimeException e) {
            throw invalid("The access token is malformed, or was not signed here.");
        }
    }

    static Problem invalid(String detail) {
        return new Problem(HttpStatus.UNAUTHORIZED, "invalid_token", detail);
    }
}
