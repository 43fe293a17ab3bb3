/** Who and what game masters have shut out. */
@NullMarked
package dev.tessera.gateway.restrictions;

import org.jspecify.annotations.NullMarked;
