/** From a hello to a session: tickets, resume tokens and the login queue. */
@NullMarked
package dev.tessera.gateway.entry;

import org.jspecify.annotations.NullMarked;
