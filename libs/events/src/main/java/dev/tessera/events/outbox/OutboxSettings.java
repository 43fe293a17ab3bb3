package dev.tessera.events.outbox;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Limits of a service's outbox.
 *
 * @param maxEvents how many events may wait for Kafka before changes that add more are refused
 * @param pollInterval how soon events are found that another replica left behind
 */
@ConfigurationProperties("tessera.outbox")
record OutboxSettings(
        @DefaultValue("100000") long maxEvents,
        @DefaultValue("2s") Duration pollInterval) {
    OutboxSettings {
        if (maxEvents < 1 || pollInterval.toMillis() < 1) {
            throw new IllegalArgumentException(
                    "TESSERA_OUTBOX_MAX_EVENTS and TESSERA_OUTBOX_POLL_INTERVAL must be above zero.");
        }
    }
}
