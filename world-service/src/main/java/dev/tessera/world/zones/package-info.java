/** The zones that are registered with the leader. */
@NullMarked
package dev.tessera.world.zones;

import org.jspecify.annotations.NullMarked;
