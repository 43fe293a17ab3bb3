/** How a cell reaches the outside. Whatever comes back arrives in a later turn of the cell, never inside the call. */
@NullMarked
package dev.tessera.simulation.port;

import org.jspecify.annotations.NullMarked;
