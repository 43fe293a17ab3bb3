/** Deciding which zone hosts each cell. */
@NullMarked
package dev.tessera.world.placement;

import org.jspecify.annotations.NullMarked;
