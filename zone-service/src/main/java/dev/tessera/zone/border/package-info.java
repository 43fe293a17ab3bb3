/** Carries frames between the cells of different zones. */
@NullMarked
package dev.tessera.zone.border;

import org.jspecify.annotations.NullMarked;
