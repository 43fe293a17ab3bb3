/** Game masters' accounts, their sessions, and API keys. */
@NullMarked
package dev.tessera.world.gm.staff;

import org.jspecify.annotations.NullMarked;
