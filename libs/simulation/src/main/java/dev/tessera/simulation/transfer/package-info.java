/** Portals, and players' way from one map to another. */
@NullMarked
package dev.tessera.simulation.transfer;

import org.jspecify.annotations.NullMarked;
