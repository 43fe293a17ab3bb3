package dev.tessera.protocol;

import dev.tessera.protocol.state.LiveState;

/** What cells and world must agree on about stored live state. */
public final class LiveStates {
    public static final int FORMAT = 1;

    /** What a character's empty state stands for. It is on no map, so it appears at its cell's entrance. */
    public static final LiveState NEW_CHARACTER = LiveState.newBuilder()
            .setFormat(FORMAT)
            .setKind("player")
            .setNewborn(true)
            .build();

    private LiveStates() {}

    public static LiveState.Builder moveTo(LiveState.Builder state, String map, double x, double y) {
        return state.setMap(map).setX(x).setY(y).setHomeX(x).setHomeY(y);
    }
}
