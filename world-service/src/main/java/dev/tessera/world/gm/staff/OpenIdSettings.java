package dev.tessera.world.gm.staff;

import dev.tessera.node.oidc.Issuer;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The OpenID Connect provider at which game masters may sign in; none without an issuer.
 *
 * @param clientSecret empty for a public client
 */
@ConfigurationProperties("tessera.gm.oidc")
record OpenIdSettings(
        @DefaultValue("") String issuer,
        @DefaultValue("") String clientId,
        @DefaultValue("") String clientSecret) {
    OpenIdSettings {
        if (!issuer.isEmpty() && (!Issuer.isProtected(issuer) || clientId.isEmpty())) {
            throw new IllegalArgumentException(
                    "TESSERA_GM_OIDC_ISSUER must start with https://, and needs TESSERA_GM_OIDC_CLIENT_ID.");
        }
    }

    @Override
    public String toString() {
        return clientId + " at " + issuer;
    }
}
