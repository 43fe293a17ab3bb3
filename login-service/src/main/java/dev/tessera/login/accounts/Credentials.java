package dev.tessera.login.accounts;

import dev.tessera.login.oidc.IdTokens;
import dev.tessera.node.http.Problem;
import org.jspecify.annotations.Nullable;

/** What a client sends to say who it is: a username and password, a guest's key, or a provider's ID token. */
record Credentials(
        @Nullable String username,
        @Nullable String password,
        @Nullable String guestKey,
        @Nullable String provider,
        @Nullable String idToken) {
    boolean areOpenId() {
        return username == null && (provider != null || idToken != null);
    }

    Identity verifyOpenId(IdTokens idTokens) {
        String name = Problem.required(provider, "provider");
        return Identity.openId(name, idTokens.subjectOf(name, Problem.required(idToken, "idToken")));
    }

    @Override
    public String toString() {
        return "credentials";
    }
}
