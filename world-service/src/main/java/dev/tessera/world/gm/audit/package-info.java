/** The append-only log of what game masters did, or tried to. */
@NullMarked
package dev.tessera.world.gm.audit;

import org.jspecify.annotations.NullMarked;
