/** Decides which entities cross a border. */
@NullMarked
package dev.tessera.simulation.handoff;

import org.jspecify.annotations.NullMarked;
