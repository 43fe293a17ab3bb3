/** The cell, which orders the phases of a tick. */
@NullMarked
package dev.tessera.simulation.cell;

import org.jspecify.annotations.NullMarked;
