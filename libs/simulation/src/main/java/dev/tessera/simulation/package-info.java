/** The limits that all parts of the simulation share. */
@NullMarked
package dev.tessera.simulation;

import org.jspecify.annotations.NullMarked;
