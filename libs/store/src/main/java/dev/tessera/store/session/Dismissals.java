package dev.tessera.store.session;

import dev.tessera.protocol.play.Goodbye;
import dev.tessera.store.redis.Keys;
import dev.tessera.store.redis.Redis;
import dev.tessera.store.redis.Row;
import dev.tessera.store.redis.Script;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Tells every gateway, without Kafka, to end a character's connections. Thread-safe. */
public final class Dismissals {
    /** Where a reader begins. */
    public static final String START = "0-0";

    private static final Duration KEPT = Duration.ofMinutes(10);
    private static final int PAGE = 1000;
    private static final Script DISMISS = Script.of(Dismissals.class, "dismiss");
    private static final Script READ = Script.of(Dismissals.class, "dismissals");

    /** @param age as Redis answered, so that no two clocks are compared */
    public record Dismissal(String id, Duration age, long character, Goodbye goodbye) {}

    private final Redis redis;

    public Dismissals(Redis redis) {
        this.redis = redis;
    }

    public CompletableFuture<?> add(long character, Goodbye goodbye) {
        return redis.run(
                DISMISS.keys(Keys.DISMISSALS).args(KEPT.toMillis(), character, goodbye.getCode(), goodbye.getDetail()));
    }

    /** The next page, oldest first. */
    public CompletableFuture<List<Dismissal>> after(String id) {
        return redis.run(READ.keys(Keys.DISMISSALS).args(id, PAGE))
                .thenApply(page -> page.rows().stream().map(Dismissals::read).toList());
    }

    private static Dismissal read(Row row) {
        Goodbye goodbye =
                Goodbye.newBuilder().setCode(row.text(3)).setDetail(row.text(4)).build();
        return new Dismissal(row.text(0), Duration.ofMillis(row.number(1)), row.number(2), goodbye);
    }
}
