/** The sessions on this gateway, with their requests and events. */
@NullMarked
package dev.tessera.gateway.session;

import org.jspecify.annotations.NullMarked;
