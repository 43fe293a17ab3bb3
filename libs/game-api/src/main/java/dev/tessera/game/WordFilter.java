package dev.tessera.game;

import java.util.Optional;

/**
 * Screens what players write. The social service loads it from a jar that names it in
 * {@code META-INF/services/dev.tessera.game.WordFilter}, and calls it from many threads. It must be quick.
 */
public interface WordFilter {
    /** The text as others are to see it; empty to refuse it. */
    Optional<String> filter(String text);
}
