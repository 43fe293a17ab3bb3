/** Events between services, over Kafka. */
@NullMarked
package dev.tessera.events;

import org.jspecify.annotations.NullMarked;
