package dev.tessera.protocol;

import dev.tessera.protocol.state.RecordWrite;

/** A player's blocks as records of its holder, one for each other player, so that a commit can depend on their absence. */
public final class Blocks {
    private static final String PREFIX = "tessera.blocks.";

    private Blocks() {}

    public static String recordOf(long blocked) {
        return PREFIX + blocked;
    }

    public static boolean isRecord(String name) {
        return name.startsWith(PREFIX);
    }

    /** Changes nothing, but has its commit refused if the one has blocked the other. */
    public static RecordWrite demandNone(long player, long other) {
        return RecordWrite.newBuilder()
                .setHolder(player)
                .setName(recordOf(other))
                .setRefusal("blocked")
                .setRefusalDetail("One of you has blocked the other.")
                .build();
    }
}
