/** The WebSocket transport, at /play. */
@NullMarked
package dev.tessera.gateway.websocket;

import org.jspecify.annotations.NullMarked;
