package dev.tessera.social.requests;

/** The arguments of a request that takes none, and the result of one that has none. */
public record Nothing() {}
