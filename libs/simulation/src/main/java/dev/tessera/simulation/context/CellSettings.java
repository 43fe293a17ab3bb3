package dev.tessera.simulation.context;

/**
 * @param graceMillis how long a character stays in the world without a connection
 * @param debug players may ask where the cells are
 */
public record CellSettings(long graceMillis, boolean debug) {}
