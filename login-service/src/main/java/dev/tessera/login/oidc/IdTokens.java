package dev.tessera.login.oidc;

import dev.tessera.login.LoginSettings;
import dev.tessera.node.http.Problem;
import dev.tessera.node.oidc.Issuer;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Verifies ID tokens of the configured providers. Thread-safe. */
@Component
public final class IdTokens {
    private final Map<String, Issuer> providers = new TreeMap<>();

    IdTokens(LoginSettings settings) {
        settings.providers()
                .forEach((name, provider) ->
                        providers.put(name, new Issuer(name, provider.issuer(), provider.audiences())));
    }

    /** Who the provider says that the token's holder is. May wait for the provider's keys. */
    public String subjectOf(String providerName, String idToken) {
        Issuer provider = providers.get(providerName);
        if (provider == null) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST,
                    "unknown_provider",
                    "That provider is not configured. The providers are " + providers.keySet() + ".");
        }
        return provider.verify(idToken).getSubject();
    }
}
