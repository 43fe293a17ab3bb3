/** Characters, and the tickets with which they enter the world. */
@NullMarked
package dev.tessera.login.characters;

import org.jspecify.annotations.NullMarked;
