/** Calls to login, social and world. */
@NullMarked
package dev.tessera.gateway.cluster;

import org.jspecify.annotations.NullMarked;
