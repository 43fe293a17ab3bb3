/** Splits loaded cells, and merges quiet ones. */
@NullMarked
package dev.tessera.world.partition;

import org.jspecify.annotations.NullMarked;
