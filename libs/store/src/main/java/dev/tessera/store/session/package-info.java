/** Characters' sessions, and who is in the world. */
@NullMarked
package dev.tessera.store.session;

import org.jspecify.annotations.NullMarked;
