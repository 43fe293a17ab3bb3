/** A client's connection on any transport: its messages, their two encodings, and its limits. */
@NullMarked
package dev.tessera.gateway.connection;

import org.jspecify.annotations.NullMarked;
