/** What all parts of one cell share. */
@NullMarked
package dev.tessera.simulation.context;

import org.jspecify.annotations.NullMarked;
