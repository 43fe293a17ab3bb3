/** The routes of sanctions, accounts, reports and the controls of the live game. */
@NullMarked
package dev.tessera.world.gm.moderation;

import org.jspecify.annotations.NullMarked;
