package dev.tessera.events.outbox;

import dev.tessera.events.EventsConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** Gives a service its {@link SqlOutbox}. Add {@code classpath:db/outbox} to the service's Flyway locations. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(OutboxSettings.class)
@Import({EventsConfiguration.class, SqlOutbox.class})
public class OutboxConfiguration {}
