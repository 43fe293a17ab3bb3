/** The gateway service. */
@NullMarked
package dev.tessera.gateway;

import org.jspecify.annotations.NullMarked;
