/** What world asks of login for game masters. */
@NullMarked
package dev.tessera.login.moderation;

import org.jspecify.annotations.NullMarked;
