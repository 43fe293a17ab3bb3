/** Reward mail to many: a draft to look over, and then one letter for each player. */
@NullMarked
package dev.tessera.world.mailings;

import org.jspecify.annotations.NullMarked;
