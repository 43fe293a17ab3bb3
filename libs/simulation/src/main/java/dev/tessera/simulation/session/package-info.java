/** Attaching clients to their characters. */
@NullMarked
package dev.tessera.simulation.session;

import org.jspecify.annotations.NullMarked;
