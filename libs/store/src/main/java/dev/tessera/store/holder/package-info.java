/** Reading durable state: its stored form, the near cache and the locks. */
@NullMarked
package dev.tessera.store.holder;

import org.jspecify.annotations.NullMarked;
