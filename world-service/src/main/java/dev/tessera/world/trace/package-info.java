/** Questions to the ledger, the check of Redis against it, and the undoing of a commit. */
@NullMarked
package dev.tessera.world.trace;

import org.jspecify.annotations.NullMarked;
