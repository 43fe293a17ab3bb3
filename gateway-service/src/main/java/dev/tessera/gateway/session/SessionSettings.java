package dev.tessera.gateway.session;

import jakarta.validation.constraints.Positive;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/**
 * What the gateway keeps for a session.
 *
 * @param parkedMillis how long a session outlives its connection here; a cell's grace period is as long
 * @param socialMillis how long a request is offered to social before its outcome is declared unknown
 */
@Validated
@ConfigurationProperties("tessera.gateway")
record SessionSettings(
        @DefaultValue("20000") @Positive int parkedMillis,
        @DefaultValue("256") @Positive int replayEvents,
        @DefaultValue("65536") @Positive int replayBytes,
        @DefaultValue("10000") @Positive int socialMillis) {}
