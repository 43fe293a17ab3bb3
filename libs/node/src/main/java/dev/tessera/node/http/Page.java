package dev.tessera.node.http;

import java.util.List;
import java.util.function.Function;

/** Part of a list. {@code next} is the {@code after} that gives the following part, or empty at the end. */
public record Page<T>(List<T> items, String next) {
    public <R> Page<R> map(Function<T, R> change) {
        return new Page<>(items.stream().map(change).toList(), next);
    }
}
