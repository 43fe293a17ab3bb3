/** Keeping each realm's Redis state open, relayed and archived, and rebuilding it after a loss. */
@NullMarked
package dev.tessera.world.realm;

import org.jspecify.annotations.NullMarked;
