/** Notices from game masters to everyone who is playing. */
@NullMarked
package dev.tessera.world.announcements;

import org.jspecify.annotations.NullMarked;
