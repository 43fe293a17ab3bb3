/** Spaces, and how their cells divide them. */
@NullMarked
package dev.tessera.protocol.space;

import org.jspecify.annotations.NullMarked;
