/** Which cells exist, and which zone hosts each. */
@NullMarked
package dev.tessera.store.placement;

import org.jspecify.annotations.NullMarked;
