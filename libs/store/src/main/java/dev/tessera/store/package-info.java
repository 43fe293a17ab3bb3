/** All that Tessera keeps in Redis. */
@NullMarked
package dev.tessera.store;

import org.jspecify.annotations.NullMarked;
