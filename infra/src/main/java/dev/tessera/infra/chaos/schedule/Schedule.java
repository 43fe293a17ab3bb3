package dev.tessera.infra.chaos.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/**
 * An endless order of faults that follows from a seed. Two cheap ones follow each costly one, so that they fall while
 * a JVM restarts. Each sort is drawn from a shuffled deck, so every kind comes round. For one thread.
 */
public final class Schedule {
    /**
     * @param victim chooses the bot whose zone or gateway is hit
     * @param pauseMillis of calm before it
     */
    public record Fault(FaultKind kind, int victim, int holdMillis, int pauseMillis) {}

    private static final int ROUND = 3;
    private static final int MIN_PAUSE_MILLIS = 600;
    private static final int MAX_PAUSE_MILLIS = 1400;

    private final Random random;
    private final List<Deck> decks;
    private int turn;

    public Schedule(long seed, Set<FaultKind> kinds) {
        random = new Random(seed);
        decks = Stream.of(true, false)
                .map(costly -> kinds.stream()
                        .filter(kind -> kind.isCostly() == costly)
                        .sorted()
                        .flatMap(kind -> Collections.nCopies(kind.cards, kind).stream())
                        .toList())
                .filter(cards -> !cards.isEmpty())
                .map(Deck::new)
                .toList();
    }

    public Fault next() {
        FaultKind kind = decks.get(turn++ % ROUND == 0 ? 0 : decks.size() - 1).draw(random);
        return new Fault(
                kind,
                random.nextInt(Integer.MAX_VALUE),
                random.nextInt(kind.minMillis, kind.maxMillis + 1),
                random.nextInt(MIN_PAUSE_MILLIS, MAX_PAUSE_MILLIS));
    }

    private static final class Deck {
        private final List<FaultKind> cards;
        private final List<FaultKind> left = new ArrayList<>();

        Deck(List<FaultKind> cards) {
            this.cards = cards;
        }

        FaultKind draw(Random random) {
            if (left.isEmpty()) {
                left.addAll(cards);
                Collections.shuffle(left, random);
                // However short a run is, it kills zones.
                for (int position : List.of(0, 2)) {
                    if (left.contains(FaultKind.ZONE_KILL)) {
                        Collections.swap(left, position, left.lastIndexOf(FaultKind.ZONE_KILL));
                    }
                }
            }
            return left.remove(0);
        }
    }
}
