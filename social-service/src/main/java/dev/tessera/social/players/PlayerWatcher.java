package dev.tessera.social.players;

/** A feature that follows what happens to characters. Each call is in a transaction that has the player's lock, and may repeat. */
public interface PlayerWatcher {
    default void presenceChanged(Player player, boolean online) {}

    default void changedMap(Player player) {}

    default void banned(Player player) {}

    /** Must end all the player's ties to others. */
    default void deleted(Player player) {}

    default void restored(Player player) {}

    /** Follows {@link #deleted}. Must remove all that is left of the player. */
    default void purged(Player player) {}
}
