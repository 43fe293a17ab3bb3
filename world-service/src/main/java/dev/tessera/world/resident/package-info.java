/** Characters' way from the archive into Redis, and out again. */
@NullMarked
package dev.tessera.world.resident;

import org.jspecify.annotations.NullMarked;
