/** Trades between two players, which may be in different cells. */
@NullMarked
package dev.tessera.simulation.trade;

import org.jspecify.annotations.NullMarked;
