/** The load generator: thousands of players of the game Crowd on one thread. */
@NullMarked
package dev.tessera.infra.bench.load;

import org.jspecify.annotations.NullMarked;
