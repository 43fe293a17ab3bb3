/** Runs a game's simulated players against a cluster. */
@NullMarked
package dev.tessera.infra.bots;

import org.jspecify.annotations.NullMarked;
