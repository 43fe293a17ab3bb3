/** Small groups that play together. */
@NullMarked
package dev.tessera.social.party;

import org.jspecify.annotations.NullMarked;
