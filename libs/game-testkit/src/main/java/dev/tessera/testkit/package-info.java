/** Tests a game with no servers: the real simulation on a manual clock, with fake players and a store in memory. */
@NullMarked
package dev.tessera.testkit;

import org.jspecify.annotations.NullMarked;
