package dev.tessera.social.players;

/** The arguments of a request, or the data of an event, that only names a character. */
public record Named(String name) implements Naming {}
