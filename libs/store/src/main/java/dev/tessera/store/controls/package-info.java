/** Maintenance, switches and address bans, on their way from world to the gateways. */
@NullMarked
package dev.tessera.store.controls;

import org.jspecify.annotations.NullMarked;
