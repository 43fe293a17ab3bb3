/** Events that leave together with a PostgreSQL transaction. */
@NullMarked
package dev.tessera.events.outbox;

import org.jspecify.annotations.NullMarked;
