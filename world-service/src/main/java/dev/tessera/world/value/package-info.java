/** What game masters and shops do to a character's assets and records. */
@NullMarked
package dev.tessera.world.value;

import org.jspecify.annotations.NullMarked;
