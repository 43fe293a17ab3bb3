package dev.tessera.tests.stores;

import static dev.tessera.tests.harness.Patience.throughOutages;
import static dev.tessera.tests.stores.StoreClient.gold;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.protocol.Ids;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** Writers that each add one gold after another to an escrow, and note what was confirmed. */
final class Traffic implements AutoCloseable {
    private static final int WRITERS = 3;

    private final Set<String> confirmed = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newFixedThreadPool(WRITERS);
    private final long escrow = Ids.thing(1, 1L << 39);
    private final StoreClient store;
    private final long goldBefore;
    private final List<CompletableFuture<Void>> writers;
    private volatile boolean stopped;

    Traffic(StoreClient store) {
        this.store = store;
        this.goldBefore = store.goldOf(escrow);
        this.writers = Stream.generate(() -> CompletableFuture.runAsync(this::write, threads))
                .limit(WRITERS)
                .toList();
    }

    private void write() {
        while (!stopped) {
            confirmed.add(store.confirm(gold(escrow, 1)));
        }
    }

    void awaitProgress() {
        int goal = confirmed.size() + 50;
        throughOutages("more commits are confirmed").until(() -> confirmed.size() >= goal);
    }

    /** Stops, and checks that each confirmed commit is in Redis and in the ledger exactly once. */
    void assertNothingLostOrDoubled(Books books) {
        stopped = true;
        writers.forEach(CompletableFuture::join);
        books.awaitBalanced();
        assertThat(books.keys().containsAll(confirmed))
                .as("the ledger has every confirmed commit")
                .isTrue();
        assertThat(store.goldOf(escrow) - goldBefore).isEqualTo(confirmed.size());
    }

    @Override
    public void close() {
        stopped = true;
        threads.shutdownNow();
    }
}
