/** Guilds, with their ranks and banks. */
@NullMarked
package dev.tessera.social.guild;

import org.jspecify.annotations.NullMarked;
