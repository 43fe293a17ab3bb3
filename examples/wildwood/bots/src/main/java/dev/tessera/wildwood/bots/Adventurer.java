package dev.tessera.wildwood.bots;

import dev.tessera.client.GameEvent;
import dev.tessera.client.bot.Bot;
import dev.tessera.client.bot.BotBehaviour;
import org.jspecify.annotations.Nullable;

/** Wildwood's bot. It mostly strolls, and between strolls may hunt, shop or travel. */
public final class Adventurer implements BotBehaviour {
    private @Nullable Day day;

    @Override
    public void step(Bot bot) {
        day(bot).step();
    }

    @Override
    public void onEvent(Bot bot, GameEvent event) {
        day(bot).hear(event);
    }

    private Day day(Bot bot) {
        if (day == null) {
            day = new Day(new Body(bot));
        }
        return day;
    }
}
