package dev.tessera.gateway.connection;

import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Positive;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/**
 * What one client may ask of the gateway.
 *
 * @param messagesPerSecond a frame counts as one message, and as one more for each full KiB in it
 * @param silenceMillis a client is pinged three times in this span, and dropped if nothing came from it
 */
@Validated
@ConfigurationProperties("tessera.gateway")
public record ConnectionSettings(
        @DefaultValue("50000") @Positive int maxConnections,
        @DefaultValue("65536") @Min(1024) int maxMessageBytes,
        @DefaultValue("200") @Positive int messagesPerSecond,
        @DefaultValue("600") @Positive int messageBurst,
        @DefaultValue("1048576") @Min(1024) int maxUnsentBytes,
        @DefaultValue("10000") @Positive int helloMillis,
        @DefaultValue("15000") @Min(30) int silenceMillis) {}
