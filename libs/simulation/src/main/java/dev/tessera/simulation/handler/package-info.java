/** Running a game's handlers, all or nothing. */
@NullMarked
package dev.tessera.simulation.handler;

import org.jspecify.annotations.NullMarked;
