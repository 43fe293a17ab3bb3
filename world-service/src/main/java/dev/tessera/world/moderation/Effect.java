package dev.tessera.world.moderation;

/** @param delivered false if Redis is away, and the player is sent away only once it is back */
public record Effect<T>(T result, boolean delivered) {}
