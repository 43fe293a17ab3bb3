/** Maps, and the files that they are read from. */
@NullMarked
package dev.tessera.simulation.map;

import org.jspecify.annotations.NullMarked;
