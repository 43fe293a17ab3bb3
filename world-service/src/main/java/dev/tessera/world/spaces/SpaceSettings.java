package dev.tessera.world.spaces;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** @param closeAfter how long an instance, or a line other than the first, stays with no player in it */
@ConfigurationProperties("tessera.world")
record SpaceSettings(@DefaultValue("30s") Duration closeAfter) {
    SpaceSettings {
        if (closeAfter.toSeconds() < 1) {
            throw new IllegalArgumentException("TESSERA_WORLD_CLOSE_AFTER must be 1s or more.");
        }
    }
}
