/** What a game reads of the social features, and how it hears of them. */
@NullMarked
package dev.tessera.social.game;

import org.jspecify.annotations.NullMarked;
