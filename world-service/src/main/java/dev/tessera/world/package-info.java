/** The world service. */
@NullMarked
package dev.tessera.world;

import org.jspecify.annotations.NullMarked;
