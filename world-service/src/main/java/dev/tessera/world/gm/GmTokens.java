package dev.tessera.world.gm;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.crypto.MACVerifier;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.tessera.node.NodeSettings;
import dev.tessera.node.http.Problem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.nio.charset.StandardCharsets;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.util.Date;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Issues game masters' tokens, and demands one on every route but the sign-in. A new password voids them. Thread-safe. */
@Component
final class GmTokens implements HandlerInterceptor, WebMvcConfigurer {
    static final Duration LIFETIME = Duration.ofHours(8);

    private static final String SCHEME = "Bearer ";

    private final byte[] key;
    private final Clock clock;

    GmTokens(NodeSettings node, AdminAccount account, Clock clock) {
        this.key = (node.clusterSecret() + account.hash()).getBytes(StandardCharsets.UTF_8);
        this.clock = clock;
    }

    String issue(String username) throws JOSEException {
        SignedJWT token = new SignedJWT(
                new JWSHeader(JWSAlgorithm.HS256),
                new JWTClaimsSet.Builder()
                        .subject(username)
                        .expirationTime(Date.from(clock.instant().plus(LIFETIME)))
                        .build());
        token.sign(new MACSigner(key));
        return token.serialize();
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).excludePathPatterns(SignInRoute.PATH);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header == null || !StringUtils.startsWithIgnoreCase(header, SCHEME)) {
            throw new Problem(
                    HttpStatus.UNAUTHORIZED,
                    "missing_token",
                    "Sign in at " + SignInRoute.PATH + ", and send the token as \"Authorization: Bearer\".");
        }
        if (!isValid(header.substring(SCHEME.length()).strip())) {
            throw new Problem(
                    HttpStatus.UNAUTHORIZED, "invalid_token", "That is not a game master's token, or it has expired.");
        }
        return true;
    }

    private boolean isValid(String text) {
        try {
            SignedJWT token = SignedJWT.parse(text);
            return token.verify(new MACVerifier(key))
                    && token.getJWTClaimsSet().getExpirationTime().toInstant().isAfter(clock.instant());
        } catch (ParseException | JOSEException e) {
            return false;
        }
    }
}
