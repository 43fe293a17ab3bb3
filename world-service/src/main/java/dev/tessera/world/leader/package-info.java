/** The election of one replica, and the work that only it does. */
@NullMarked
package dev.tessera.world.leader;

import org.jspecify.annotations.NullMarked;
