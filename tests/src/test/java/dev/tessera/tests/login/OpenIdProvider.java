package dev.tessera.tests.login;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jose.util.Base64URL;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.time.Instant;
import java.util.Date;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An OpenID provider on loopback, with discovery, one key, and codes that need their PKCE verifier. */
public final class OpenIdProvider implements AutoCloseable {
    public static final String AUDIENCE = "the-game";

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final Map<String, Map<String, String>> requestsByCode = new ConcurrentHashMap<>();
    private volatile String signedIn = "nobody";
    private volatile RSAKey key = newKey("first");

    public OpenIdProvider() throws IOException, JOSEException {
        serve(
                "/.well-known/openid-configuration",
                () -> "{\"issuer\":\"%1$s\",\"jwks_uri\":\"%1$s/keys\",".formatted(issuer())
                        + "\"authorization_endpoint\":\"%1$s/authorize\",\"token_endpoint\":\"%1$s/token\"}"
                                .formatted(issuer()));
        server.createContext("/authorize", this::authorize);
        server.createContext("/token", this::redeem);
        serve("/keys", () -> new JWKSet(key).toString());
        server.start();
    }

    public String issuer() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    void changeKey() throws JOSEException {
        key = newKey("second");
    }

    /** A valid token, unless the change spoils it. */
    String idToken(String subject, UnaryOperator<JWTClaimsSet.Builder> change) throws JOSEException {
        JWTClaimsSet.Builder claims = new JWTClaimsSet.Builder()
                .issuer(issuer())
                .audience(AUDIENCE)
                .subject(subject)
                .expirationTime(Date.from(Instant.now().plusSeconds(600)));
        SignedJWT token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256).keyID(key.getKeyID()).build(),
                change.apply(claims).build());
        token.sign(new RSASSASigner(key));
        return token.serialize();
    }

    String idToken(String subject) throws JOSEException {
        return idToken(subject, claims -> claims);
    }

    /** Whom the next browsers that come are taken for. */
    public void signIn(String subject) {
        signedIn = subject;
    }

    public static String challengeOf(String verifier) {
        return Base64URL.encode(Hashing.sha256().hashString(verifier, UTF_8).asBytes())
                .toString();
    }

    private void authorize(HttpExchange exchange) throws IOException {
        try (exchange) {
            Map<String, String> request = fields(exchange.getRequestURI().getRawQuery());
            request.put("subject", signedIn);
            String code = UUID.randomUUID().toString();
            requestsByCode.put(code, request);
            exchange.getResponseHeaders()
                    .set("Location", request.get("redirect_uri") + "?state=" + request.get("state") + "&code=" + code);
            exchange.sendResponseHeaders(302, -1);
        }
    }

    private void redeem(HttpExchange exchange) throws IOException {
        try (exchange) {
            Map<String, String> form =
                    fields(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            Map<String, String> request = requestsByCode.remove(form.get("code"));
            if (request == null
                    || !form.get("grant_type").equals("authorization_code")
                    || !challengeOf(form.get("code_verifier")).equals(request.get("code_challenge"))
                    || !form.get("redirect_uri").equals(request.get("redirect_uri"))) {
                exchange.sendResponseHeaders(400, -1);
                return;
            }
            String token = idToken(
                    request.get("subject"),
                    claims -> claims.audience(request.get("client_id")).claim("nonce", request.get("nonce")));
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(("{\"id_token\":\"" + token + "\"}").getBytes(UTF_8));
        } catch (JOSEException e) {
            throw new IOException(e);
        }
    }

    private static Map<String, String> fields(String form) {
        return Stream.of(form.split("&"))
                .map(field -> field.split("=", 2))
                .collect(Collectors.toMap(field -> field[0], field -> URLDecoder.decode(field[1], UTF_8)));
    }

    private static RSAKey newKey(String id) throws JOSEException {
        return new RSAKeyGenerator(2048).keyID(id).generate();
    }

    private void serve(String path, Supplier<String> document) {
        server.createContext(path, exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write(document.get().getBytes(UTF_8));
            }
        });
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
