package dev.tessera.social.game;

import dev.tessera.social.players.Player;

/** A feature whose state cells keep among a player's durable records. */
public interface Standing {
    /** The records as they should be now. */
    void describe(Player player, StandingRecords records);
}
