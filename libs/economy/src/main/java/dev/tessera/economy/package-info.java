/** The one way in which value moves. */
@NullMarked
package dev.tessera.economy;

import org.jspecify.annotations.NullMarked;
