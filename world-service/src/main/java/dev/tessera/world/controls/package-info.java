/** Maintenance, switches and address bans: what game masters set for the live game. */
@NullMarked
package dev.tessera.world.controls;

import org.jspecify.annotations.NullMarked;
