/** Compares what the bots were told with what the stores hold. */
@NullMarked
package dev.tessera.infra.chaos.audit;

import org.jspecify.annotations.NullMarked;
