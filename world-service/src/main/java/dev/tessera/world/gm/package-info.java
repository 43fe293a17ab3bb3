/** The game masters' REST routes. They only authenticate, audit and delegate; nothing depends on them. */
@NullMarked
package dev.tessera.world.gm;

import org.jspecify.annotations.NullMarked;
