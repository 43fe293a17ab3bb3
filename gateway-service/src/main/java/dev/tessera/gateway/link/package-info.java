/** The streams to zones, and finding the cell that serves a character. */
@NullMarked
package dev.tessera.gateway.link;

import org.jspecify.annotations.NullMarked;
