/** Values that services and clients must agree on, beside the generated messages. */
@NullMarked
package dev.tessera.protocol;

import org.jspecify.annotations.NullMarked;
