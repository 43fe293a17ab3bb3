package dev.tessera.store.leader;

import dev.tessera.store.redis.Call;
import dev.tessera.store.redis.Redis;
import dev.tessera.store.redis.Row;

/** One stretch of one replica's leadership. A realm takes the writes of only the term that last took it over. */
public record Term(String id) {
    /** Another term has the realm, or the realm is not in the state that the write needs. */
    public static final class RefusedException extends RuntimeException {
        RefusedException() {
            super("Redis refused the leader's write: the realm has another leader, or was paused or reopened");
        }
    }

    /** Runs a script that returns nothing when it refuses, and waits for it. */
    public Row write(Redis redis, Call call) {
        Row row = redis.run(call).join();
        if (row.isEmpty()) {
            throw new RefusedException();
        }
        return row;
    }
}
