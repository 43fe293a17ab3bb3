/** Bringing characters into Redis, and taking long-absent ones out. */
@NullMarked
package dev.tessera.store.resident;

import org.jspecify.annotations.NullMarked;
