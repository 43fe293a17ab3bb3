package dev.tessera.social.players;

/** A feature that follows what happens to characters. Each call is in a transaction that has the player's lock, and may repeat. */
public interface PlayerWatcher {
    void presenceChanged(Player player, boolean online);

    /** Must remove all that refers to the player. */
    void deleted(Player player);
}
