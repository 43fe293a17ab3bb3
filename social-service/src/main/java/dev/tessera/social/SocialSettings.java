package dev.tessera.social;

import java.time.Duration;
import java.util.Map;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Social's limits.
 *
 * @param maxRequests unanswered requests, invitations or applications from one character or guild, and also to one
 */
@ConfigurationProperties("tessera.social")
public record SocialSettings(
        @DefaultValue("200") int maxFriends,
        @DefaultValue("100") int maxBlocked,
        @DefaultValue("100") int maxRequests,
        @DefaultValue("30d") Duration requestLifetime,
        @DefaultValue("5") int maxParty,
        @DefaultValue("100") int maxGuild,
        @DefaultValue("100") int bankSlots,
        @DefaultValue("90d") Duration bankLogLifetime,
        @DefaultValue("100") int maxLetters,
        @DefaultValue("30d") Duration mailLifetime,
        @DefaultValue("3d") Duration chatLifetime,
        @DefaultValue("1s") Duration chatInterval,
        @DefaultValue("2s") Duration mailInterval) {
    public SocialSettings {
        within("MAX_FRIENDS", maxFriends, 1, 1000);
        within("MAX_BLOCKED", maxBlocked, 1, 1000);
        within("MAX_REQUESTS", maxRequests, 1, 1000);
        within("MAX_PARTY", maxParty, 2, 60);
        within("MAX_GUILD", maxGuild, 1, 1000);
        within("BANK_SLOTS", bankSlots, 1, 1000);
        within("MAX_LETTERS", maxLetters, 1, 1000);
        Map.of(
                        "REQUEST_LIFETIME", requestLifetime,
                        "BANK_LOG_LIFETIME", bankLogLifetime,
                        "MAIL_LIFETIME", mailLifetime,
                        "CHAT_LIFETIME", chatLifetime,
                        "CHAT_INTERVAL", chatInterval,
                        "MAIL_INTERVAL", mailInterval)
                .forEach((name, time) -> {
                    if (time.toMillis() < 1) {
                        throw new IllegalArgumentException("TESSERA_SOCIAL_" + name + " must be above zero.");
                    }
                });
    }

    private static void within(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    "TESSERA_SOCIAL_" + name + " must be from " + least + " to " + most + ".");
        }
    }
}
