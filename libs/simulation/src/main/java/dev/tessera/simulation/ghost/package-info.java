/** Mirrors entities to the other cells of a space, and theirs to this one. */
@NullMarked
package dev.tessera.simulation.ghost;

import org.jspecify.annotations.NullMarked;
