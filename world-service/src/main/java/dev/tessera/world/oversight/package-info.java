/** What game masters see of the running cells, and do to them. */
@NullMarked
package dev.tessera.world.oversight;

import org.jspecify.annotations.NullMarked;
