/** Sessions and their tokens. */
@NullMarked
package dev.tessera.login.sessions;

import org.jspecify.annotations.NullMarked;
