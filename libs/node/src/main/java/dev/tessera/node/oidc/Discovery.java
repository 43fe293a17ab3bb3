package dev.tessera.node.oidc;

import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.source.JWKSetCacheRefreshEvaluator;
import com.nimbusds.jose.jwk.source.JWKSetSource;
import com.nimbusds.jose.jwk.source.JWKSetUnavailableException;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jose.util.JSONObjectUtils;
import com.nimbusds.jose.util.ResourceRetriever;
import java.io.IOException;
import java.net.URI;
import java.text.ParseException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Fetches an issuer's keys from where its discovery document says they are. Thread-safe. */
final class Discovery implements JWKSetSource<SecurityContext> {
    private static final Logger log = LoggerFactory.getLogger(Discovery.class);
    private static final int TIME_LIMIT_MILLIS = 3000;
    private static final int MAX_DOCUMENT_BYTES = 256 * 1024;

    private final ResourceRetriever web =
            new DefaultResourceRetriever(TIME_LIMIT_MILLIS, TIME_LIMIT_MILLIS, MAX_DOCUMENT_BYTES);
    private final String issuer;

    Discovery(String issuer) {
        this.issuer = issuer;
    }

    @Override
    public JWKSet getJWKSet(JWKSetCacheRefreshEvaluator refresh, long nowMillis, @Nullable SecurityContext context)
            throws KeySourceException {
        try {
            return JWKSet.parse(fetch(address("jwks_uri")));
        } catch (IOException | ParseException | IllegalArgumentException e) {
            log.warn("Cannot fetch the keys of {}: {}", issuer, e.toString());
            throw new JWKSetUnavailableException("No keys from " + issuer, e);
        }
    }

    /** A field of the discovery document, which is fetched for it. */
    String address(String field) throws IOException, ParseException {
        Map<String, Object> discovery =
                JSONObjectUtils.parse(fetch(issuer.replaceFirst("/$", "") + "/.well-known/openid-configuration"));
        String url = JSONObjectUtils.getString(discovery, field);
        if (!issuer.equals(discovery.get("issuer"))) {
            throw new IOException("Its discovery document names another issuer");
        }
        if (url == null || !Issuer.isProtected(url)) {
            throw new IOException("Its discovery document has no https " + field);
        }
        return url;
    }

    private String fetch(String url) throws IOException {
        return web.retrieveResource(URI.create(url).toURL()).getContent();
    }

    @Override
    public void close() {}
}
