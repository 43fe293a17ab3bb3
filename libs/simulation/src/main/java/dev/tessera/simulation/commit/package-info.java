/** Entities' commits, from the handler that makes one to its outcome. */
@NullMarked
package dev.tessera.simulation.commit;

import org.jspecify.annotations.NullMarked;
