package dev.tessera.login.oidc;

import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.source.JWKSetCacheRefreshEvaluator;
import com.nimbusds.jose.jwk.source.JWKSetSource;
import com.nimbusds.jose.jwk.source.JWKSetUnavailableException;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jose.util.JSONObjectUtils;
import com.nimbusds.jose.util.ResourceRetriever;
import dev.tessera.login.LoginSettings;
import java.io.IOException;
import java.net.URI;
import java.text.ParseException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Fetches an issuer's keys from where its discovery document says they are. Thread-safe. */
final class DiscoveredKeys implements JWKSetSource<SecurityContext> {
    private static final Logger log = LoggerFactory.getLogger(DiscoveredKeys.class);
    private static final int TIME_LIMIT_MILLIS = 3000;
    private static final int MAX_DOCUMENT_BYTES = 256 * 1024;

    private final ResourceRetriever web =
            new DefaultResourceRetriever(TIME_LIMIT_MILLIS, TIME_LIMIT_MILLIS, MAX_DOCUMENT_BYTES);
    private final String issuer;

    DiscoveredKeys(String issuer) {
        this.issuer = issuer;
    }

    @Override
    public JWKSet getJWKSet(JWKSetCacheRefreshEvaluator refresh, long nowMillis, @Nullable SecurityContext context)
            throws KeySourceException {
        try {
            Map<String, Object> discovery =
                    JSONObjectUtils.parse(fetch(issuer.replaceFirst("/$", "") + "/.well-known/openid-configuration"));
            String keysUrl = JSONObjectUtils.getString(discovery, "jwks_uri");
            if (!issuer.equals(discovery.get("issuer"))) {
                throw new IOException("Its discovery document names another issuer");
            }
            if (keysUrl == null || !LoginSettings.Provider.isProtected(keysUrl)) {
                throw new IOException("Its discovery document has no https jwks_uri");
            }
            return JWKSet.parse(fetch(keysUrl));
        } catch (IOException | ParseException | IllegalArgumentException e) {
            log.warn("Cannot fetch the keys of {}: {}", issuer, e.toString());
            throw new JWKSetUnavailableException("No keys from " + issuer, e);
        }
    }

    private String fetch(String url) throws IOException {
        return web.retrieveResource(URI.create(url).toURL()).getContent();
    }

    @Override
    public void close() {}
}
