/** The list of realms. */
@NullMarked
package dev.tessera.login.realms;

import org.jspecify.annotations.NullMarked;
