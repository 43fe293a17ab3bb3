package dev.tessera.infra.process;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/** The order in which a cluster stops. */
public enum StopStage {
    GATEWAYS,
    /** Before the zones, so that nothing moves cells to a zone that is about to stop. */
    WORLDS,
    /** They save their cells to Redis. */
    ZONES,
    OTHER_SERVICES,
    STORES;

    /** Stops stage after stage, and all things of one stage at once. A failure is thrown after the last stage. */
    public static <T> void stopInOrder(Collection<T> things, Function<T, StopStage> stageOf, Consumer<T> stop) {
        CompletableFuture<Void> all = CompletableFuture.allOf();
        for (StopStage stage : values()) {
            List<CompletableFuture<Void>> stopping = things.stream()
                    .filter(thing -> stageOf.apply(thing) == stage)
                    .map(thing -> CompletableFuture.runAsync(
                            () -> stop.accept(thing), task -> new Thread(task, "stop").start()))
                    .toList();
            all = CompletableFuture.allOf(all, CompletableFuture.allOf(stopping.toArray(CompletableFuture<?>[]::new)));
            all.handle((done, failure) -> stage).join();
        }
        all.join();
    }
}
