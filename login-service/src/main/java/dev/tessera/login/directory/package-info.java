/** Lists of characters, for other services. */
@NullMarked
package dev.tessera.login.directory;

import org.jspecify.annotations.NullMarked;
