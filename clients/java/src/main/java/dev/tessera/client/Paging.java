package dev.tessera.client;

/**
 * Which page of a list to ask for.
 *
 * @param limit from 1 to 100
 * @param after the {@code next} of the page before; empty for the first
 */
public record Paging(int limit, String after) {
    public static final Paging FIRST = first(50);

    public static Paging first(int limit) {
        return new Paging(limit, "");
    }

    public Paging withAfter(String next) {
        return new Paging(limit, next);
    }
}
