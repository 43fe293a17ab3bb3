/** What players may write, and the word filter. */
@NullMarked
package dev.tessera.social.text;

import org.jspecify.annotations.NullMarked;
