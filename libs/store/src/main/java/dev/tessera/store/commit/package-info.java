/** The one script that changes durable state. */
@NullMarked
package dev.tessera.store.commit;

import org.jspecify.annotations.NullMarked;
