/** Inputs, walking and the speed limit. */
@NullMarked
package dev.tessera.simulation.movement;

import org.jspecify.annotations.NullMarked;
