package dev.tessera.social.players;

/** A feature's part of what social can tell a game master, or the player, about a character. */
public interface Chapter {
    String title();

    /** Any value that converts to JSON. */
    Object about(Player player);
}
