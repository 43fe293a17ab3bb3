package dev.tessera.client;

/** The data of an event that only names another character. */
public record Named(String name) {}
