package dev.tessera.gateway.http;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Where the public port's answers come from.
 *
 * @param webRoot the game's web folder; empty for a game without one
 */
@ConfigurationProperties("tessera")
record Backends(URI loginUrl, @DefaultValue("") String webRoot) {
    Backends {
        if (loginUrl.getHost() == null || !String.valueOf(loginUrl.getScheme()).matches("https?")) {
            throw new IllegalArgumentException("TESSERA_LOGIN_URL must look like http://host:port, not " + loginUrl);
        }
        if (Files.isRegularFile(Path.of(webRoot))) {
            throw new IllegalArgumentException("TESSERA_WEB_ROOT must be a folder, and " + webRoot + " is a file.");
        }
    }
}
