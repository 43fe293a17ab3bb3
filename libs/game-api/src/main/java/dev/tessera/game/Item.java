package dev.tessera.game;

import java.time.Instant;
import java.util.Optional;

/** A unique item as its holder had it at the last commit that the cell has heard of. Valid until the handler returns. */
public interface Item {
    EntityId id();

    String type();

    String container();

    boolean isBound();

    Optional<Instant> expiresAt();

    /** A field that the stored data lacks has its initial value. */
    <D extends Record> D data(Class<D> type);
}
