package dev.tessera.client;

import java.net.URI;

/**
 * Hears what happens to a player. Calls come one at a time and in order, on threads that all of a client's players
 * share, so they must not block: not on a request's future, either.
 */
public interface PlayerListener {
    /** A gateway has welcomed the player, on entering or on a resume. */
    default void onConnected(URI gateway) {}

    default void onSnapshot(View view) {}

    default void onEvent(GameEvent event) {}

    /** A request has ended; called before its future completes. */
    default void onOutcome(Outcome outcome) {}

    /**
     * No zone serves the player yet. The next snapshot ends the wait.
     *
     * @param position the place in the login queue, from 1; otherwise 0
     */
    default void onWaiting(String reason, int position) {}

    /** The server ends this connection. The state that follows tells whether the session goes on. */
    default void onGoodbye(String code, String detail) {}

    /** A resume could not replay all missed events: ask again for whatever was built from them. */
    default void onRefresh() {}

    default void onState(Player.State state) {}
}
