/** The routes that look into cells and act on them. */
@NullMarked
package dev.tessera.world.gm.oversight;

import org.jspecify.annotations.NullMarked;
