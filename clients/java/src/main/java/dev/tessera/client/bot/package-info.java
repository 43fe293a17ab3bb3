/** What a game's simulated players are written with. */
@NullMarked
package dev.tessera.client.bot;

import org.jspecify.annotations.NullMarked;
