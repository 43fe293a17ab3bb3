/** What game masters do to players and accounts, with the help of login and social. */
@NullMarked
package dev.tessera.world.moderation;

import org.jspecify.annotations.NullMarked;
