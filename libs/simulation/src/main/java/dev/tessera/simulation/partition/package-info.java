/** Measures a cell's load, by which world splits and merges cells. */
@NullMarked
package dev.tessera.simulation.partition;

import org.jspecify.annotations.NullMarked;
