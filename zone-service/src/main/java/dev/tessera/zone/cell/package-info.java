/** Cells as actors: their threads, mailboxes and ways to Redis and Kafka. */
@NullMarked
package dev.tessera.zone.cell;

import org.jspecify.annotations.NullMarked;
