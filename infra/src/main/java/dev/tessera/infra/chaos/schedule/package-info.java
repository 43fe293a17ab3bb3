/** Which faults come in which order, and how each is dealt. */
@NullMarked
package dev.tessera.infra.chaos.schedule;

import org.jspecify.annotations.NullMarked;
