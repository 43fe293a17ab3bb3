package dev.tessera.social.paging;

import java.util.List;
import java.util.function.Function;

/** @param next the {@code after} of the following page; empty on the last */
public record Page<T>(List<T> items, String next) {
    public <U> Page<U> map(Function<T, U> change) {
        return new Page<>(items.stream().map(change).toList(), next);
    }
}
