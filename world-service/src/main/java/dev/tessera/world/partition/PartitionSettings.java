package dev.tessera.world.partition;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Loads are counted in players.
 *
 * @param minSplitLoad a lighter cell is never split
 * @param maxCellLoad a heavier cell is split even if its zone has no more than its share
 * @param mergeAfter how long cells must stay quiet before they are merged
 */
@ConfigurationProperties("tessera.world")
public record PartitionSettings(
        @DefaultValue("50") double minSplitLoad,
        @DefaultValue("500") double maxCellLoad,
        @DefaultValue("30s") Duration mergeAfter) {
    public PartitionSettings {
        if (!(minSplitLoad >= 2 && maxCellLoad >= minSplitLoad) || mergeAfter.toSeconds() < 1) {
            throw new IllegalArgumentException(
                    "TESSERA_WORLD_MIN_SPLIT_LOAD must be 2 or more, TESSERA_WORLD_MAX_CELL_LOAD no less, and TESSERA_WORLD_MERGE_AFTER 1s or more.");
        }
    }
}
