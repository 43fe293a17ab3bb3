/** Social's way to what Redis holds: the game's catalogue, holders and commits. */
@NullMarked
package dev.tessera.social.stock;

import org.jspecify.annotations.NullMarked;
