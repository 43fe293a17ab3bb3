package dev.tessera.client;

import java.util.List;

/** @param next for {@link Paging#withAfter}; empty on the last page */
public record Page<T>(List<T> items, String next) {}
