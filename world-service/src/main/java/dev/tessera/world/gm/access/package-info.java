/** Who may call which route. Each route says so with {@link Needs}. */
@NullMarked
package dev.tessera.world.gm.access;

import org.jspecify.annotations.NullMarked;
