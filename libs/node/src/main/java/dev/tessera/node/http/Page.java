package dev.tessera.node.http;

import java.util.List;

/** Part of a list. {@code next} is the {@code after} that gives the following part, or empty at the end. */
public record Page<T>(List<T> items, String next) {}
