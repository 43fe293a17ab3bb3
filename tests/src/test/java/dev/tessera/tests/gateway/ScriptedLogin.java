package dev.tessera.tests.gateway;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tessera.protocol.login.CharacterInfo;
import dev.tessera.protocol.login.LoginGrpc;
import dev.tessera.protocol.login.Ticket;
import io.grpc.Status;
import io.grpc.stub.StreamObserver;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.json.JsonMapper;

/** Login's part: tickets, signing keys, and REST routes that answer with what reached them. */
final class ScriptedLogin extends LoginGrpc.LoginImplBase {
    private final Map<String, CharacterInfo> tickets = new ConcurrentHashMap<>();
    private final ECKey key = newKey();
    private final HttpServer http;

    ScriptedLogin() throws IOException, JOSEException {
        http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1024);
        http.createContext("/api/v1/jwks.json", exchange -> answer(exchange, new JWKSet(key).toString()));
        http.createContext("/api/v1/crash", HttpExchange::close);
        http.createContext("/", exchange -> answer(exchange, describe(exchange)));
        http.start();
    }

    void stop() {
        http.stop(0);
    }

    static ECKey newKey() throws JOSEException {
        return new ECKeyGenerator(Curve.P_256).keyID("the key").generate();
    }

    static String token(ECKey signer, String account, Instant expiry) throws JOSEException {
        SignedJWT token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.ES256)
                        .keyID(signer.getKeyID())
                        .build(),
                new JWTClaimsSet.Builder()
                        .subject(account)
                        .claim("exp", expiry.getEpochSecond())
                        .build());
        token.sign(new ECDSASigner(signer));
        return token.serialize();
    }

    ECKey key() {
        return key;
    }

    String url() {
        return "http://127.0.0.1:" + http.getAddress().getPort();
    }

    String ticket(CharacterInfo character) {
        String ticket = UUID.randomUUID().toString();
        tickets.put(ticket, character);
        return ticket;
    }

    @Override
    public void redeemTicket(Ticket ticket, StreamObserver<CharacterInfo> answer) {
        CharacterInfo character = tickets.remove(ticket.getTicket());
        if (character == null) {
            answer.onError(Status.NOT_FOUND.asRuntimeException());
        } else {
            answer.onNext(character);
            answer.onCompleted();
        }
    }

    private static String describe(HttpExchange exchange) throws IOException {
        return JsonMapper.shared()
                .writeValueAsString(Map.of(
                        "uri", exchange.getRequestURI().toString(),
                        "headers", exchange.getRequestHeaders(),
                        "body", new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8)));
    }

    private static void answer(HttpExchange exchange, String body) throws IOException {
        byte[] bytes = body.getBytes(StandardCharsets.UTF_8);
        exchange.getResponseHeaders().set("Connection", "close");
        exchange.sendResponseHeaders(200, bytes.length);
        exchange.getResponseBody().write(bytes);
        exchange.close();
    }
}
