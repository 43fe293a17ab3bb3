package dev.tessera.node.http;

import java.util.List;

/** A list as an answer. It is an object, so that it can gain fields. */
public record Items<T>(List<T> items) {}
