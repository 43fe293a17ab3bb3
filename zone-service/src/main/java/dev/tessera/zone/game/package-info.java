/** Loading a game's jar and content. */
@NullMarked
package dev.tessera.zone.game;

import org.jspecify.annotations.NullMarked;
