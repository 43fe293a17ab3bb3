package dev.tessera.world.gm.staff;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.nimbusds.jwt.JWTClaimsSet;
import dev.tessera.node.http.Problem;
import dev.tessera.node.oidc.Issuer;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.stereotype.Component;
import org.springframework.util.LinkedMultiValueMap;
import org.springframework.util.MultiValueMap;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.client.HttpClientErrorException;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;
import tools.jackson.databind.JsonNode;

/**
 * Redeems the authorization codes that browsers bring. World does it and not the page, so that the page talks to no other
 * origin, and a client secret stays here. Thread-safe.
 */
@Component
final class OpenId {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(5);
    private static final int AT_ONCE = 8;

    private final OpenIdSettings settings;
    private final Issuer issuer;
    private final LoadingCache<String, String> addresses;
    private final Supplier<RestClient> web = SingletonSupplier.of(OpenId::client);
    private final Semaphore turns = new Semaphore(AT_ONCE);

    OpenId(OpenIdSettings settings) {
        this.settings = settings;
        issuer = new Issuer(settings.issuer(), settings.issuer(), Set.of(settings.clientId()));
        addresses =
                Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(10)).build(issuer::address);
    }

    boolean isOn() {
        return !settings.issuer().isEmpty();
    }

    String authorizationEndpoint() {
        return inTurn(() -> addresses.get("authorization_endpoint"));
    }

    /** Who the provider says has signed in. */
    String redeem(String code, String verifier, String redirectUri, String nonce) {
        MultiValueMap<String, String> form = new LinkedMultiValueMap<>();
        form.setAll(Map.of(
                "grant_type",
                "authorization_code",
                "client_id",
                settings.clientId(),
                "code",
                code,
                "code_verifier",
                verifier,
                "redirect_uri",
                redirectUri));
        JWTClaimsSet claims = inTurn(() -> issuer.verify(idToken(form)));
        if (!nonce.equals(claims.getClaim("nonce"))) {
            throw new Problem(
                    HttpStatus.UNAUTHORIZED,
                    "invalid_id_token",
                    "The ID token is of another sign-in: its nonce differs.");
        }
        return claims.getSubject();
    }

    private String idToken(MultiValueMap<String, String> form) {
        try {
            JsonNode tokens = web.get()
                    .post()
                    .uri(URI.create(addresses.get("token_endpoint")))
                    .contentType(MediaType.APPLICATION_FORM_URLENCODED)
                    .headers(headers -> {
                        if (!settings.clientSecret().isEmpty()) {
                            headers.setBasicAuth(
                                    URLEncoder.encode(settings.clientId(), StandardCharsets.UTF_8),
                                    URLEncoder.encode(settings.clientSecret(), StandardCharsets.UTF_8));
                        }
                    })
                    .body(form)
                    .retrieve()
                    .body(JsonNode.class);
            return tokens == null ? "" : tokens.path("id_token").asString("");
        } catch (HttpClientErrorException e) {
            throw new Problem(
                    HttpStatus.UNAUTHORIZED,
                    "invalid_code",
                    "The provider refused the code, its verifier, the redirect URI or world's client secret.");
        } catch (RestClientException e) {
            throw unavailable();
        }
    }

    /** Anyone can ask for a sign-in, so a slow provider must not take all of the port's threads. */
    private <T> T inTurn(Supplier<T> call) {
        if (!turns.tryAcquire()) {
            throw unavailable();
        }
        try {
            return call.get();
        } finally {
            turns.release();
        }
    }

    private static RestClient client() {
        JdkClientHttpRequestFactory requests = new JdkClientHttpRequestFactory(
                HttpClient.newBuilder().connectTimeout(TIME_LIMIT).build());
        requests.setReadTimeout(TIME_LIMIT);
        return RestClient.builder().requestFactory(requests).build();
    }

    private static Problem unavailable() {
        return new Problem(
                HttpStatus.SERVICE_UNAVAILABLE, "provider_unavailable", "The OpenID provider does not answer.");
    }
}
