/** Which names are allowed, and which are the same. */
@NullMarked
package dev.tessera.login.names;

import org.jspecify.annotations.NullMarked;
