package dev.tessera.gateway.entry;

import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.PositiveOrZero;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/**
 * Who may enter through this gateway, and how fast. Resumes do not queue.
 *
 * @param minBuild older clients are told to update
 */
@Validated
@ConfigurationProperties("tessera.gateway")
record EntrySettings(
        @DefaultValue("0") @PositiveOrZero long minBuild,
        @DefaultValue("200") @Positive int loginsPerSecond,
        @DefaultValue("400") @Positive int loginBurst,
        @DefaultValue("10000") @PositiveOrZero int maxQueued) {}
