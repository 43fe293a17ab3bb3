/** The bots of a chaos run: what they do, and what they record. */
@NullMarked
package dev.tessera.infra.chaos.crowd;

import org.jspecify.annotations.NullMarked;
