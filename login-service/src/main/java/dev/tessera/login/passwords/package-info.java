/** Hashing passwords, and slowing down those who guess them. */
@NullMarked
package dev.tessera.login.passwords;

import org.jspecify.annotations.NullMarked;
