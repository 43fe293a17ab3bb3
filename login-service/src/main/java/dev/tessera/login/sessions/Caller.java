package dev.tessera.login.sessions;

/** Who sent a request. A route that has a parameter of this type runs only for a live session's access token. */
public record Caller(long account, long session) {}
