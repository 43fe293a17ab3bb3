package dev.tessera.client;

/** One of an account's characters. */
public record GameCharacter(EntityId id, String name) {}
