/** Looking up, paying and moving characters from outside their cells, online or not. */
@NullMarked
package dev.tessera.world.players;

import org.jspecify.annotations.NullMarked;
