/** What world asks on behalf of game masters. */
@NullMarked
package dev.tessera.social.admin;

import org.jspecify.annotations.NullMarked;
