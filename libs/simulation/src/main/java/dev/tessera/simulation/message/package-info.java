/** Carries messages between entities, within a cell and across borders. */
@NullMarked
package dev.tessera.simulation.message;

import org.jspecify.annotations.NullMarked;
