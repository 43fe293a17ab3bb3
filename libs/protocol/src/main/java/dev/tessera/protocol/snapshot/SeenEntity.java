package dev.tessera.protocol.snapshot;

/** An entity in a client's view. */
public record SeenEntity(long id, String kind, String name, EntityImage image) {}
