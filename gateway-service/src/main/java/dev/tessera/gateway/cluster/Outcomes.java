package dev.tessera.gateway.cluster;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Brings the outcome of a call back to the thread that owns the caller's state. */
public final class Outcomes {
    private Outcomes() {}

    /** The callbacks are plain tasks of the loop, which logs what they throw; a future would swallow it. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public static <T> void handle(
            CompletableFuture<T> call, Executor loop, Consumer<T> onValue, Consumer<Throwable> onFailure) {
        call.whenComplete((value, failure) ->
                loop.execute(failure == null ? () -> onValue.accept(value) : () -> onFailure.accept(failure)));
    }
}
