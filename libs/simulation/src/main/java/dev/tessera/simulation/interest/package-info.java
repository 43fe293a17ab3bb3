/** Who sees what, and the snapshots that tell them. */
@NullMarked
package dev.tessera.simulation.interest;

import org.jspecify.annotations.NullMarked;
