/** Bots play while a cluster is harmed, and what they were told is then checked against the stores. */
@NullMarked
package dev.tessera.infra.chaos;

import org.jspecify.annotations.NullMarked;
