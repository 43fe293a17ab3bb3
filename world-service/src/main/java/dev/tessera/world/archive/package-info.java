/** The ledger and the archive in PostgreSQL, and the journal's way there. */
@NullMarked
package dev.tessera.world.archive;

import org.jspecify.annotations.NullMarked;
