package dev.tessera.social.players;

/** A Spring event within the transaction, which has both players' locks: each feature ends what it has between them. */
public record Blocked(Player by, Player other) {}
