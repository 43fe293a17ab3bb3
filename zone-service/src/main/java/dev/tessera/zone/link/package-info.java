/** The streams from gateways. */
@NullMarked
package dev.tessera.zone.link;

import org.jspecify.annotations.NullMarked;
