/** The rules of Wildwood, the sample game. */
@NullMarked
package dev.tessera.wildwood;

import org.jspecify.annotations.NullMarked;
