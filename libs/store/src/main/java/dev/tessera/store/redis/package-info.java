/** The connection to Redis, the names of its keys, and how scripts are called. */
@NullMarked
package dev.tessera.store.redis;

import org.jspecify.annotations.NullMarked;
