/** World's step in a player's transfer between maps. */
@NullMarked
package dev.tessera.world.transfer;

import org.jspecify.annotations.NullMarked;
