/** Opens lines and instances as players need them, and closes those that stay empty. */
@NullMarked
package dev.tessera.world.spaces;

import org.jspecify.annotations.NullMarked;
