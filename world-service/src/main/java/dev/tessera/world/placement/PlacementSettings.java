package dev.tessera.world.placement;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

@ConfigurationProperties("tessera.world")
record PlacementSettings(@DefaultValue("least-load") Strategy placement) {}
