package dev.tessera.gateway.cluster;

import jakarta.validation.constraints.Pattern;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.validation.annotation.Validated;

/** Where login and social take gRPC calls. Zones and world's leader are found through Redis. */
@Validated
@ConfigurationProperties("tessera")
record ServiceAddresses(
        @Pattern(regexp = HOST_AND_PORT, message = "must be host:port")
        String loginAddress,

        @Pattern(regexp = HOST_AND_PORT, message = "must be host:port")
        String socialAddress) {
    private static final String HOST_AND_PORT = "[^/]+:\\d+";
}
