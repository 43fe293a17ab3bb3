/** Which replica of world leads. */
@NullMarked
package dev.tessera.store.leader;

import org.jspecify.annotations.NullMarked;
