/** A cell's loads and writes, by which entities also come and go. */
@NullMarked
package dev.tessera.simulation.checkpoint;

import org.jspecify.annotations.NullMarked;
