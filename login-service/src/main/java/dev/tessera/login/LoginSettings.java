package dev.tessera.login;

import dev.tessera.node.oidc.Issuer;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** Login's lifetimes and limits, as docs/accounts.md describes them. */
@ConfigurationProperties("tessera.login")
public record LoginSettings(
        @DefaultValue("15m") Duration accessTokenLifetime,
        @DefaultValue("30d") Duration sessionLifetime,
        @DefaultValue("60s") Duration ticketLifetime,
        @DefaultValue("30d") Duration keyLifetime,
        @DefaultValue("50") int maxCharacters,
        @DefaultValue("30d") Duration purgeAfter,
        @DefaultValue Hashing hashing,
        @DefaultValue Failures failures,
        @DefaultValue Map<String, Provider> providers) {
    public LoginSettings {
        requirePositive(accessTokenLifetime, "ACCESS_TOKEN_LIFETIME");
        requirePositive(sessionLifetime, "SESSION_LIFETIME");
        requirePositive(ticketLifetime, "TICKET_LIFETIME");
        requirePositive(keyLifetime, "KEY_LIFETIME");
        requirePositive(maxCharacters, "MAX_CHARACTERS");
        requirePositive(purgeAfter, "PURGE_AFTER");
    }

    /** How many passwords one replica hashes at once, and how many more may wait. */
    public record Hashing(
            @DefaultValue("2") int atOnce,
            @DefaultValue("150") int waiting) {
        public Hashing {
            requirePositive(atOnce, "HASHING_AT_ONCE");
            requirePositive(waiting, "HASHING_WAITING");
        }
    }

    /** How many wrong passwords are allowed in one window. A pair is a username at an address. */
    public record Failures(
            @DefaultValue("1m") Duration window,
            @DefaultValue("10") int perPair,
            @DefaultValue("50") int perUsername,
            @DefaultValue("300") int perAddress) {
        public Failures {
            requirePositive(window, "FAILURES_WINDOW");
            requirePositive(perPair, "FAILURES_PER_PAIR");
            requirePositive(perUsername, "FAILURES_PER_USERNAME");
            requirePositive(perAddress, "FAILURES_PER_ADDRESS");
        }
    }

    /** An OpenID Connect provider, and the client ids that it gave this game. */
    public record Provider(
            @DefaultValue("") String issuer, @DefaultValue Set<String> audiences) {
        public Provider {
            if (!Issuer.isProtected(issuer) || audiences.isEmpty()) {
                throw new IllegalArgumentException(
                        "Each of TESSERA_LOGIN_PROVIDERS needs an _ISSUER that starts with https://, and _AUDIENCES.");
            }
        }
    }

    private static void requirePositive(Duration value, String name) {
        if (value.toSeconds() < 1) {
            throw new IllegalArgumentException("TESSERA_LOGIN_" + name + " must be at least 1s.");
        }
    }

    private static void requirePositive(int value, String name) {
        if (value < 1) {
            throw new IllegalArgumentException("TESSERA_LOGIN_" + name + " must be at least 1.");
        }
    }
}
