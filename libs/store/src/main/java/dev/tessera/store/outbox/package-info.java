/** The stream in which commits and checkpoints leave their journal entries. */
@NullMarked
package dev.tessera.store.outbox;

import org.jspecify.annotations.NullMarked;
