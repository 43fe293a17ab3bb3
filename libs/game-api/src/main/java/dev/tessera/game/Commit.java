package dev.tessera.game;

/**
 * One atomic change of durable state. It applies once however often it is retried, and no crash undoes it. It is
 * refused whole with {@code not_enough}, {@code too_many}, {@code already_paid} or {@code conflict}. Amounts are whole
 * numbers from 1 to 2^53 - 1; any other refuses the handler with {@code bad_amount}.
 */
public interface Commit {
    Commit give(EntityId to, String asset, long amount);

    Commit take(EntityId from, String asset, long amount);

    /** Replaces a {@link Durable} record of the committing entity, unless it has changed since the handler read it. */
    Commit set(Record durableState);

    /** {@link #once(EntityId, long)} with the committing entity as the source. */
    Commit once(long key);

    /**
     * Of all commits with this source, reason and key, only the first applies, even if a crash rewinds the source and
     * it is made again. That holds for at least 15 minutes; for a lasting "only once", set a durable record.
     */
    Commit once(EntityId source, long key);

    /** If the commit applies, the message is handled exactly once, even across a crash or a logout. */
    Commit then(EntityId to, Record message);

    /** If the commit is refused, the committing entity gets this message. */
    Commit orElse(Record message);
}
