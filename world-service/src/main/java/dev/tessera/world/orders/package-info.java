/** Paid orders: recorded in PostgreSQL, and then delivered and refunded through the ledger. */
@NullMarked
package dev.tessera.world.orders;

import org.jspecify.annotations.NullMarked;
