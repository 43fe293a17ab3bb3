package dev.tessera.game;

import java.time.ZoneId;
import java.time.temporal.ChronoUnit;

/** A ranking of players. Unless changed, it keeps each one's highest score, and is never reset. */
public interface Leaderboard {
    /** Keeps each player's lowest score, and ranks low ones first, as for a race. */
    Leaderboard lowest();

    /** Adds each player's scores up. */
    Leaderboard sums();

    /**
     * Starts afresh at the start of each hour, day, week (on Monday) or month. The first 100 then get a
     * {@link Social.Placed}.
     */
    Leaderboard resets(ChronoUnit period, ZoneId timeZone);
}
