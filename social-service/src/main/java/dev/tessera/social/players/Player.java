package dev.tessera.social.players;

/** A character, as social features see it. */
public record Player(int realm, long id, String name) {}
