/** Wildwood's simulated players. */
@NullMarked
package dev.tessera.wildwood.bots;

import org.jspecify.annotations.NullMarked;
