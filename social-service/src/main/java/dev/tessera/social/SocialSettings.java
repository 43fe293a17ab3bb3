package dev.tessera.social;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Social's limits.
 *
 * @param maxRequests unanswered friend requests from one character, and also to one
 */
@ConfigurationProperties("tessera.social")
public record SocialSettings(
        @DefaultValue("200") int maxFriends,
        @DefaultValue("100") int maxRequests,
        @DefaultValue("30d") Duration requestLifetime) {
    public SocialSettings {
        if (maxFriends < 1 || maxRequests < 1 || requestLifetime.toSeconds() < 1) {
            throw new IllegalArgumentException(
                    "TESSERA_SOCIAL_MAX_FRIENDS, _MAX_REQUESTS and _REQUEST_LIFETIME must be above zero.");
        }
    }
}
