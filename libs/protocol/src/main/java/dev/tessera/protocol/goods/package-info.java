/** Currencies and items as holders keep them, and the rules by which they change hands. */
@NullMarked
package dev.tessera.protocol.goods;

import org.jspecify.annotations.NullMarked;
