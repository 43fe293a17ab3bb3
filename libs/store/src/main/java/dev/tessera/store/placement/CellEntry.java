package dev.tessera.store.placement;

/** A cell as the directory lists it. It covers the whole of its space. */
public record CellEntry(int realm, long id, long space, String map) {}
