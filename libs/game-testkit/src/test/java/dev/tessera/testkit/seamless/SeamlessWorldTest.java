package dev.tessera.testkit.seamless;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.simulation.rules.GameRules;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** {@code -Dseeds=N} and {@code -DfirstSeed=N} choose the seeds. Each runs in one thread, and always does the same. */
class SeamlessWorldTest {
    private record Loaded(Skirmish game, GameRules rules) {}

    /** Defining a game costs more than running a seed. */
    private static final ThreadLocal<Loaded> GAME = ThreadLocal.withInitial(() -> {
        Skirmish game = new Skirmish();
        return new Loaded(game, GameRules.of(game));
    });

    @Test
    void throughFaultsSplitsAndMergesEachEntityIsOneAndAfterwardsNoViewShowsABorder() {
        long first = Long.getLong("firstSeed", 0);
        long seeds = Long.getLong("seeds", 200);

        LongAdder handoffs = new LongAdder();

        Optional<AssertionError> failure = LongStream.range(first, first + seeds)
                .parallel()
                .mapToObj(seed -> run(seed, handoffs))
                .flatMap(Optional::stream)
                .findAny();

        if (failure.isPresent()) {
            throw failure.get();
        }
        System.out.println(seeds + " seeds passed, with " + handoffs + " handoffs while views were compared");
        assertThat(handoffs.sum()).isPositive();
    }

    @Test
    void aSeedReplaysExactly() {
        assertThat(run(7, new LongAdder())).isEmpty();
        List<String> blows = List.copyOf(GAME.get().game().taken);
        assertThat(run(7, new LongAdder())).isEmpty();

        assertThat(GAME.get().game().taken).isNotEmpty().isEqualTo(blows);
    }

    private static Optional<AssertionError> run(long seed, LongAdder handoffs) {
        SeededRun run = new SeededRun(GAME.get().game(), GAME.get().rules(), seed);
        try {
            handoffs.add(run.run());
            return Optional.empty();
        } catch (RuntimeException | AssertionError e) {
            return Optional.of(new AssertionError(
                    "Seed " + seed + " fails; replay it with -DfirstSeed=" + seed + " -Dseeds=1. " + e + "\n"
                            + String.join("\n", run.story()),
                    e));
        }
    }
}
