/** What services outside the cells need to make goods: the game's catalogue, and new ids. */
@NullMarked
package dev.tessera.store.catalogue;

import org.jspecify.annotations.NullMarked;
