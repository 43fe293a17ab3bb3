/** Warms a new zone up before it is given players. */
@NullMarked
package dev.tessera.zone.rehearsal;

import org.jspecify.annotations.NullMarked;
