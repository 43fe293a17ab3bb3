package dev.tessera.infra.chaos.crowd;

import dev.tessera.client.Player;
import dev.tessera.events.Worker;
import dev.tessera.infra.bots.BotPlan;
import dev.tessera.infra.bots.BotRunner;
import dev.tessera.infra.machine.Waiting;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The game's own bots at full pace, with more traffic on top and a {@link Witness} for each session. Thread-safe. */
public final class Crowd implements AutoCloseable {
    private static final int ENTRIES_PER_SECOND = 40;
    private static final int ROUNDS_PER_SECOND = 20;

    private final int size;
    private final List<Traffic> traffic;
    private final List<Witness> witnesses = new CopyOnWriteArrayList<>();
    private final RandomGenerator random;
    private final BotRunner runner;
    private final Worker prompter = new Worker("traffic", this::prompt, () -> {});

    /** The bots begin to enter at once. */
    public Crowd(BotPlan plan, List<Traffic> traffic, long seed) {
        this.size = plan.count();
        this.traffic = traffic;
        this.random = new Random(seed);
        runner = BotRunner.start(plan.withPace(1)
                .withEntriesPerSecond(ENTRIES_PER_SECOND)
                .withListeners(bot -> {
                    Witness witness = new Witness(bot.value(), traffic);
                    witnesses.add(witness);
                    return witness;
                }));
        prompter.start();
    }

    private void prompt() throws InterruptedException {
        Thread.sleep(1000 / ROUNDS_PER_SECOND);
        for (Player player : runner.players()) {
            if (random.nextInt(ROUNDS_PER_SECOND) == 0) {
                traffic.forEach(feature -> feature.act(player, random));
            }
        }
    }

    /** Of every session that got into the world. */
    public List<Witness> witnesses() {
        return witnesses.stream().filter(Witness::hasPlayed).toList();
    }

    /** Of the sessions that go on, in order of character. */
    public List<Witness> present() {
        return witnesses.stream()
                .filter(Witness::isInWorld)
                .sorted(Comparator.comparingLong(Witness::character))
                .toList();
    }

    /** Whether every bot has had a snapshot since this time, and commits are confirmed again. */
    public boolean playsSince(long nanos) {
        List<Witness> present = present();
        return present.size() == size
                && present.stream().allMatch(witness -> witness.sawSnapshotAfter(nanos))
                && present.stream().anyMatch(witness -> witness.committedAfter(nanos));
    }

    /** The commits that were confirmed between two times. */
    public Stream<Witness.Confirmation> confirmations(long fromNanos, long toNanos) {
        return witnesses.stream()
                .flatMap(witness -> witness.confirmations().stream())
                .filter(commit -> commit.answeredNanos() - fromNanos >= 0 && toNanos - commit.answeredNanos() > 0);
    }

    /** Ends all traffic, and returns whether every request got its answer within the limit. */
    public boolean fallQuiet(Duration limit) {
        prompter.stop();
        runner.rest();
        return countWallets(limit)
                && Waiting.until(limit, () -> present().stream().allMatch(Witness::hasAllAnswers));
    }

    /** Has each bot ask for its wallet, and returns whether all were answered within the limit. */
    public boolean countWallets(Duration limit) {
        Map<Long, Witness> byCharacter =
                present().stream().collect(Collectors.toMap(Witness::character, witness -> witness));
        Map<Player, CompletableFuture<Void>> counts = new HashMap<>();
        return Waiting.until(limit, () -> {
            // A bot with too many open requests is refused, and asks again.
            counts.values().removeIf(CompletableFuture::isCompletedExceptionally);
            for (Player player : runner.players()) {
                Witness witness = byCharacter.get(player.id().value());
                if (witness != null) {
                    counts.computeIfAbsent(player, asker -> asker.wallet().thenAccept(witness::counted));
                }
            }
            return counts.values().stream().allMatch(count -> count.isDone() && !count.isCompletedExceptionally());
        });
    }

    @Override
    public void close() {
        prompter.stop();
        runner.close();
    }
}
