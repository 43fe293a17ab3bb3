/** Cells' live state: loading it and checkpointing it under a fence. */
@NullMarked
package dev.tessera.store.cell;

import org.jspecify.annotations.NullMarked;
