/** Letters, whose goods lie in an escrow each. */
@NullMarked
package dev.tessera.social.mail;

import org.jspecify.annotations.NullMarked;
