package dev.tessera.tests.stores;

import static dev.tessera.tests.harness.Patience.throughOutages;
import static dev.tessera.tests.stores.StoreClient.gold;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.economy.Economy;
import dev.tessera.protocol.Amounts;
import dev.tessera.protocol.Ids;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.protocol.state.CommitResult.Status;
import dev.tessera.protocol.state.Lease;
import dev.tessera.protocol.state.Leg;
import dev.tessera.store.commit.Commits;
import dev.tessera.store.holder.HolderLocks;
import dev.tessera.store.outbox.Outbox;
import dev.tessera.store.resident.Residents;
import dev.tessera.store.resident.StoredCharacter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EconomyTest extends OneRedis {
    @Test
    void aMoveWhoseReplyIsLostGetsItsFirstOutcomeOnRetry() {
        long escrow = Ids.thing(realm, 1);
        far.confirm(gold(escrow, 5));

        link.stallAnswers();
        assertThat(far.move("take", gold(escrow, -5)).getStatus()).isEqualTo(Status.UNKNOWN);
        assertThat(near.goldOf(escrow)).isZero();
        link.cut();
        link.restore();

        CommitResult retry = throughOutages("Redis answers")
                .until(() -> far.move("take", gold(escrow, -5)), result -> result.getStatus() != Status.UNKNOWN);
        assertThat(retry.getStatus()).isEqualTo(Status.REPEATED);
        assertThat(near.holder(escrow).getVersion()).isEqualTo(2);
    }

    @Test
    void aRefusalStaysARefusalUnderItsKey() {
        long al = character(1, 0);
        assertThat(near.move("take", gold(al, -5)).getCode()).isEqualTo("not_enough");
        near.confirm(gold(al, 5));
        assertThat(near.move("take", gold(al, -5)).getCode()).isEqualTo("not_enough");
    }

    @Test
    void badMovesAreRefusedWholeAndJournalNothing() {
        long al = character(1, 10);
        long bo = character(2, Amounts.MAX);
        long entries = near.status().sequence();
        Map<List<Leg>, String> codes = Map.of(
                List.of(gold(al, 0)), "bad_amount",
                List.of(gold(al, Amounts.MAX + 1)), "bad_amount",
                List.of(gold(al, Long.MIN_VALUE)), "bad_amount",
                List.of(gold(al, 1).toBuilder().setAsset("go ld").build()), "bad_asset",
                List.of(gold(0, 1)), "bad_holder",
                Collections.nCopies(Amounts.MAX_LEGS + 1, gold(al, 1)), "bad_commit",
                List.of(gold(al, -6), gold(al, -6)), "not_enough",
                List.of(gold(al, -1), gold(bo, 1)), "too_many",
                List.of(gold(al, -1), gold(Ids.character(realm, 3), 1)), "not_loaded");
        codes.forEach((legs, code) -> assertThat(near.move("key " + legs.hashCode(), legs.toArray(Leg[]::new))
                        .getCode())
                .isEqualTo(code));
        for (String reason : List.of(" ", "a\0b", "x".repeat(1_000_000))) {
            assertThat(near.bean(Economy.class)
                            .move(realm, "key", reason, List.of(gold(al, 1)))
                            .join()
                            .getCode())
                    .isEqualTo("bad_commit");
        }

        assertThat(near.goldOf(al)).isEqualTo(10);
        assertThat(near.goldOf(bo)).isEqualTo(Amounts.MAX);
        assertThat(near.status().sequence()).isEqualTo(entries);
    }

    @ParameterizedTest
    @CsvSource({"v,007", "v,x", "a:gold,-1", "a:gold,1e3", "a:gold,9007199254740993", "f,2"})
    void aDamagedHolderIsReportedAndTakesNoPartOfAMove(String field, String value) {
        long al = character(1, 10);
        long bo = character(2, 10);
        near.hashes().put(near.keys.holder(bo), field, value);
        long entries = near.status().sequence();

        assertThat(near.holder(bo).getDamage()).isNotEmpty();
        assertThat(near.move("give", gold(al, -1), gold(bo, 1)).getCode()).isEqualTo("damaged_record");
        assertThat(near.goldOf(al)).isEqualTo(10);
        assertThat(near.hashes().get(near.keys.holder(bo), field)).isEqualTo(value);
        assertThat(near.status().sequence()).isEqualTo(entries);
    }

    @Test
    void movesThatShareACallApplyInOrderAndOneThatMeetsAnErrorFailsAlone() {
        long escrow = Ids.thing(realm, 1);
        far.confirm(gold(escrow, 1));
        near.hashes().put(near.keys.outcome("broken"), "not", "a string");
        Economy economy = far.bean(Economy.class);

        // The first goes alone, and the others gather while it has no answer.
        link.stallAnswers();
        List<CompletableFuture<CommitResult>> moves = List.of(
                economy.move(realm, "first", "test", List.of(gold(escrow, 1))),
                economy.move(realm, "take", "test", List.of(gold(escrow, -2))),
                economy.move(realm, "broken", "test", List.of(gold(escrow, 100))),
                economy.move(realm, "take", "test", List.of(gold(escrow, -2))),
                economy.move(realm, "take more", "test", List.of(gold(escrow, -1))),
                economy.move(realm, "give", "test", List.of(gold(escrow, 7))));
        link.restore();

        assertThat(moves)
                .map(move -> move.join().getStatus())
                .containsExactly(
                        Status.APPLIED,
                        Status.APPLIED,
                        Status.UNKNOWN,
                        Status.REPEATED,
                        Status.REFUSED,
                        Status.APPLIED);
        assertThat(near.goldOf(escrow)).isEqualTo(7);
    }

    @Test
    void manyMovesAtOnceBetweenAFewHoldersConserveTheTotal() {
        List<Long> holders = IntStream.rangeClosed(1, 4)
                .mapToObj(serial -> character(serial, 20))
                .toList();
        long[] expected = {20, 20, 20, 20};
        Random random = new Random(7);
        List<Runnable> checks = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            int from = random.nextInt(4);
            int to = (from + 1 + random.nextInt(3)) % 4;
            long amount = 1L + random.nextInt(15);
            String key = "move " + i;
            Leg[] legs = {gold(holders.get(from), -amount), gold(holders.get(to), amount)};
            // The same move from two processes at once.
            List<CompletableFuture<CommitResult>> copies = List.of(near, far).stream()
                    .map(client -> client.bean(Economy.class).move(realm, key, "test", List.of(legs)))
                    .toList();
            checks.add(() -> {
                assertThat(copies.stream().filter(copy -> copy.join().getStatus() == Status.APPLIED))
                        .hasSizeLessThan(2);
                CommitResult last = throughOutages("an outcome")
                        .until(() -> near.move(key, legs), result -> result.getStatus() != Status.UNKNOWN);
                if (StoreClient.isConfirmed(last)) {
                    expected[from] -= amount;
                    expected[to] += amount;
                } else {
                    assertThat(last.getCode()).isEqualTo("not_enough");
                }
            });
        }
        checks.forEach(Runnable::run);

        assertThat(holders.stream().mapToLong(near::goldOf).toArray()).isEqualTo(expected);
        assertThat(near.status().sequence()).as("commits that applied").isGreaterThan(100);
    }

    @Test
    void locksLetOneJobInAtATimeInWhateverOrderHoldersAreNamed() {
        AtomicInteger inside = new AtomicInteger();
        List<CompletableFuture<Integer>> jobs = IntStream.range(0, 10)
                .mapToObj(i -> (i % 2 == 0 ? near : far)
                        .bean(HolderLocks.class)
                        .holding(realm, i % 3 == 0 ? List.of(1L, 2L) : List.of(2L, 1L), () -> {
                            int crowd = inside.incrementAndGet();
                            return CompletableFuture.supplyAsync(near::status).thenApply(status -> {
                                inside.decrementAndGet();
                                return crowd;
                            });
                        }))
                .toList();
        assertThat(jobs).allSatisfy(job -> assertThat(job.join()).isOne());
    }

    @Test
    void aLockHolderFrozenPastItsLeaseCannotSpendWhatHasGoneMeanwhile() {
        long al = character(1, 10);
        long bo = character(2, 0);
        CompletableFuture<Void> thaw = new CompletableFuture<>();
        CompletableFuture<CommitResult> frozen = far.bean(HolderLocks.class)
                .holding(
                        realm,
                        List.of(al),
                        () -> thaw.thenCompose(woken -> far.bean(Commits.class)
                                .apply(
                                        Lease.newBuilder().setRealm(realm).build(),
                                        Commit.newBuilder()
                                                .setKey("late")
                                                .setDeadline(Long.MAX_VALUE)
                                                .addLegs(gold(al, -10))
                                                .addLegs(gold(bo, 10))
                                                .build())));
        throughOutages("the lock is taken").until(() -> near.redis().hasKey(near.keys.lock(al)));

        near.confirm(gold(al, -10), gold(bo, 10));
        CompletableFuture<Void> successor = new CompletableFuture<>();
        CompletableFuture<Void> holding = near.bean(HolderLocks.class).holding(realm, List.of(al), () -> {
            thaw.complete(null);
            return successor;
        });

        assertThat(frozen.join().getCode()).isEqualTo("not_enough");
        assertThat(far.goldOf(bo)).isEqualTo(10);
        assertThat(far.redis().hasKey(near.keys.lock(al)))
                .as("the next holder keeps its lock")
                .isTrue();
        successor.complete(null);
        holding.join();
    }

    @Test
    void aFullOutboxFailsMovesUntilItIsTrimmed() {
        long al = character(1, 0);
        try (StoreClient tight =
                new StoreClient(realm, Map.of("TESSERA_REDIS_URL", url, "TESSERA_OUTBOX_LIMIT", "2"))) {
            tight.confirm(gold(al, 1));
            tight.confirm(gold(al, 1));
            CommitResult third = tight.move("third", gold(al, 1));
            assertThat(third.getStatus()).isEqualTo(Status.FAILED);
            assertThat(third.getCode()).isEqualTo("outbox_full");
            assertThat(tight.goldOf(al)).isEqualTo(2);

            tight.bean(Outbox.class).trim(realm, 1, 1);
            assertThat(tight.move("third", gold(al, 1)).getStatus()).isEqualTo(Status.APPLIED);
        }
    }

    @Test
    void aGrantJustBeforeAnEvictionStopsItAndOneJustAfterMakesUpNoCharacter() {
        long al = character(1, 10);
        Residents residents = near.bean(Residents.class);
        Instant later = Instant.now().plusSeconds(60);

        StoredCharacter beforeGrant = residents.inspect(realm, al);
        near.confirm(gold(al, 1));
        assertThat(residents.evict(beforeGrant, later)).isFalse();
        assertThat(near.goldOf(al)).isEqualTo(11);

        assertThat(residents.evict(residents.inspect(realm, al), later)).isTrue();
        assertThat(near.move("grant", gold(al, 1)).getCode()).isEqualTo("not_loaded");
        assertThat(residents.inspect(realm, al).isAbsent()).isTrue();
    }
}
