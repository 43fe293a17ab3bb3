/** A realm's generation, and how it is paused, restored and opened. */
@NullMarked
package dev.tessera.store.realm;

import org.jspecify.annotations.NullMarked;
