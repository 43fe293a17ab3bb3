/** Routes that read and move value: a character's assets and records, orders, the ledger and reward mail. */
@NullMarked
package dev.tessera.world.gm.value;

import org.jspecify.annotations.NullMarked;
