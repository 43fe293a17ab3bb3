/** The binary snapshot codec, as docs/protocol.md specifies it. */
@NullMarked
package dev.tessera.protocol.snapshot;

import org.jspecify.annotations.NullMarked;
