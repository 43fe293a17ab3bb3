/** The zone service. */
@NullMarked
package dev.tessera.zone;

import org.jspecify.annotations.NullMarked;
