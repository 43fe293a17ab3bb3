/** Leaderboards. */
@NullMarked
package dev.tessera.social.boards;

import org.jspecify.annotations.NullMarked;
