/** The rules of Crowd, the game that benchmarks play. */
@NullMarked
package dev.tessera.crowd;

import org.jspecify.annotations.NullMarked;
