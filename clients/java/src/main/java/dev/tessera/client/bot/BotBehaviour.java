package dev.tessera.client.bot;

import dev.tessera.client.GameEvent;

/**
 * The mind of one simulated player. A game's {@code bots.jar} names its class, which is public and has a public
 * constructor without parameters, in {@code META-INF/services/dev.tessera.client.bot.BotBehaviour}.
 *
 * <p>Each session gets a new instance. One thread calls all instances, so they need no locks and must not block.
 */
public interface BotBehaviour {
    /** Called once per tick while the bot is playing. */
    void step(Bot bot);

    /** Called before a step, for each event that has come since the last. */
    default void onEvent(Bot bot, GameEvent event) {}
}
