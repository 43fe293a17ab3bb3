package dev.tessera.store.placement;

import dev.tessera.store.redis.Call;
import dev.tessera.store.redis.Keys;
import dev.tessera.store.redis.Redis;
import dev.tessera.store.redis.Row;
import dev.tessera.store.redis.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Looks up one realm's routes. When a cell moves, all its players ask at once, so the questions that come while a read is
 * in flight share the next one. A full batch goes at once. Thread-safe.
 */
final class RouteBatches {
    private static final Script ROUTE = Script.of(RouteBatches.class, "route");
    private static final int MAX_BATCH = 512;

    private record Question(long character, CompletableFuture<Row> answer) {}

    private final Redis redis;
    private final Keys keys;
    private List<Question> waiting = new ArrayList<>();
    private int inFlight;

    RouteBatches(Redis redis, int realm) {
        this.redis = redis;
        this.keys = new Keys(realm);
    }

    /** The answer is from a read that began after this call. */
    CompletableFuture<Route> ask(long character) {
        Question question = new Question(character, new CompletableFuture<>());
        synchronized (this) {
            waiting.add(question);
        }
        sendIfDue();
        return question.answer().thenApply(RouteBatches::route);
    }

    private void sendIfDue() {
        List<Question> batch;
        synchronized (this) {
            if (waiting.size() < (inFlight == 0 ? 1 : MAX_BATCH)) {
                return;
            }
            batch = waiting;
            waiting = new ArrayList<>();
            inFlight++;
        }
        Call call = ROUTE.keys(keys.owners(), keys.cells(), keys.orphans(), keys.placements());
        batch.forEach(question -> call.args(question.character()));
        var unused = redis.run(call).whenComplete((rows, failure) -> {
            synchronized (this) {
                inFlight--;
            }
            sendIfDue();
            for (int i = 0; i < batch.size(); i++) {
                if (failure == null) {
                    batch.get(i).answer().complete(rows.row(i));
                } else {
                    batch.get(i).answer().completeExceptionally(failure);
                }
            }
        });
    }

    private static Route route(Row row) {
        if (row.isEmpty()) {
            return new Route.Unadmitted();
        }
        return row.text(1).isEmpty()
                ? new Route.Unplaced()
                : new Route.Placed(Placement.parse(row.number(0), row.text(1)));
    }
}
