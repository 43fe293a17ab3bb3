/** A game's definitions, checked and indexed, and its records as JSON. */
@NullMarked
package dev.tessera.simulation.rules;

import org.jspecify.annotations.NullMarked;
