/** The players of a cell, and what is sent to their clients. */
@NullMarked
package dev.tessera.simulation.player;

import org.jspecify.annotations.NullMarked;
