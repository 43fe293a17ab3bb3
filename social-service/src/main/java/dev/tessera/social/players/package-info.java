/** What every social feature needs of characters: finding, locking and notifying them. */
@NullMarked
package dev.tessera.social.players;

import org.jspecify.annotations.NullMarked;
