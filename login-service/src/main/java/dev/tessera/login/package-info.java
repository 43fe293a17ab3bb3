/** The login service. */
@NullMarked
package dev.tessera.login;

import org.jspecify.annotations.NullMarked;
