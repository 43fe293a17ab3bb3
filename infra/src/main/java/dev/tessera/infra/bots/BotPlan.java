package dev.tessera.infra.bots;

import dev.tessera.client.EntityId;
import dev.tessera.client.Outcome;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Which bots to run, and how.
 *
 * @param stateFolder where the bots keep the way back to their accounts
 * @param pace from 0, as company for people, to 1, as load
 * @param observer gets every request's outcome with the character that made it; called on several network threads,
 *     which it must not block
 */
public record BotPlan(
        List<URI> gateways,
        Path gameFolder,
        Path stateFolder,
        int count,
        double pace,
        int entriesPerSecond,
        BiConsumer<EntityId, Outcome> observer) {
    public static final int MAX_COUNT = 100_000;

    private static final int DEFAULT_ENTRIES_PER_SECOND = 10;

    public BotPlan {
        gateways = List.copyOf(gateways);
        if (count < 0 || count > MAX_COUNT) {
            throw new IllegalArgumentException("The number of bots must be from 0 to " + MAX_COUNT + ", not " + count);
        }
        if (!(pace >= 0 && pace <= 1)) {
            throw new IllegalArgumentException("The bots' pace must be from 0 to 1, not " + pace);
        }
        if (entriesPerSecond < 1) {
            throw new IllegalArgumentException("At least one bot must enter per second, not " + entriesPerSecond);
        }
    }

    /** Calm bots that nobody observes. */
    public static BotPlan of(List<URI> gateways, Path gameFolder, Path stateFolder, int count) {
        return new BotPlan(
                gateways, gameFolder, stateFolder, count, 0, DEFAULT_ENTRIES_PER_SECOND, (bot, outcome) -> {});
    }

    public BotPlan withPace(double newPace) {
        return new BotPlan(gateways, gameFolder, stateFolder, count, newPace, entriesPerSecond, observer);
    }

    public BotPlan withEntriesPerSecond(int rate) {
        return new BotPlan(gateways, gameFolder, stateFolder, count, pace, rate, observer);
    }

    public BotPlan withObserver(BiConsumer<EntityId, Outcome> newObserver) {
        return new BotPlan(gateways, gameFolder, stateFolder, count, pace, entriesPerSecond, newObserver);
    }
}
