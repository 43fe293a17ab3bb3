/** All that a game sees. An entity handles a record, and changes only itself. */
@NullMarked
package dev.tessera.game;

import org.jspecify.annotations.NullMarked;
